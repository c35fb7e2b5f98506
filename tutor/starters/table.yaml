# A table for your players. Put this file in a folder, as table.yaml, along with any house
# file, sheets, scenarios and lessons. Then run: gurps-tutor pack FOLDER --out table.json
name: Tuesday night
rules: combined            # book, simple, primer, combined, or a house file in this folder
note: Please pass the readiness check before we meet, and send me your report.
# characters: [maren]      # the sheets that players may pick. By default, all of them
practice: [duel, drill]    # lessons, fights and kinds of drill to try before the game
