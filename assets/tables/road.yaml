# What a model can bring to the table from a long mission.
conditions:
  burdened: It has half its Move, and never has priority.
  haggard: After two days without Supply or Rest, it has -1 to every test, to fight and to wound.
  light wound: It has -1 in fights.
  serious wound: It has -1 in fights and to Dexterity.
  empty-handed: It begins with everything stowed.
  dirty surprise: The first foe to charge it loses a tie instead of winning it.
  fed devils: Friends have +1 to Resolve against its next Weird.
  perfect spot: It begins hidden, and takes one free Aimed shot.
  coated weapon: It has +1 to wound.
