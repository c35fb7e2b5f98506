format: 1
rules: my-house
dice: mine
critical_tables: true
coach: false
profile: ann
viewer: less +{line}
