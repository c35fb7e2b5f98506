format: 1
sheet: hero.gcs
in_hand:
- gun
EP: 2
aspects:
- Bold
- Quick
