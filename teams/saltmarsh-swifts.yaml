# Wing play: quick dribblers stretch the pitch and play off the walls.
name: Saltmarsh Swifts
kit: {shirt: "#ffd23f", shorts: "#14375f"}
formation: 1-2-1
tactics:
  pressing: 70
  line: 83
  width: 93
  tempo: 75
  directness: 72
  shoot_on_sight: 30
  marking: man
players:
  - {number: 1, name: Elias Brandt, role: keeper,
     pace: 47, stamina: 55, reaction: 64, vision: 64, memory: 61, power: 58,
     passing: 59, shooting: 42, dribbling: 46, tackling: 48, keeping: 72}
  - {number: 5, name: Tendai Moyo, role: defender,
     pace: 62, stamina: 57, reaction: 58, vision: 57, memory: 57, power: 56,
     passing: 62, shooting: 50, dribbling: 61, tackling: 61, keeping: 35}
  - {number: 7, name: Jamal Whitlock, role: midfielder,
     pace: 62, stamina: 67, reaction: 54, vision: 62, memory: 51, power: 44,
     passing: 66, shooting: 60, dribbling: 67, tackling: 48, keeping: 35}
  - {number: 11, name: Renzo Paredes, role: midfielder,
     pace: 61, stamina: 63, reaction: 57, vision: 61, memory: 49, power: 51,
     passing: 63, shooting: 58, dribbling: 66, tackling: 50, keeping: 37}
  - {number: 9, name: Théo Marchand, role: forward,
     pace: 69, stamina: 54, reaction: 54, vision: 60, memory: 52, power: 58,
     passing: 61, shooting: 67, dribbling: 69, tackling: 37, keeping: 35}
  # The bench
  - {number: 2, name: Oleh Savchuk, role: defender,
     pace: 66, stamina: 54, reaction: 54, vision: 55, memory: 50, power: 55,
     passing: 58, shooting: 44, dribbling: 54, tackling: 65, keeping: 39}
  - {number: 17, name: Bayu Santoso, role: midfielder,
     pace: 65, stamina: 59, reaction: 55, vision: 60, memory: 44, power: 42,
     passing: 69, shooting: 50, dribbling: 62, tackling: 49, keeping: 39}
  - {number: 20, name: Amadou Faye, role: forward,
     pace: 68, stamina: 61, reaction: 52, vision: 55, memory: 50, power: 46,
     passing: 49, shooting: 68, dribbling: 69, tackling: 36, keeping: 40}
  - {number: 12, name: Kiran Nair, role: keeper,
     pace: 44, stamina: 58, reaction: 65, vision: 59, memory: 55, power: 63,
     passing: 59, shooting: 40, dribbling: 43, tackling: 45, keeping: 63}
plans:
  - when: {minute: 6}
    substitute: {out: 7, in: 17}
  - when: {minute: 8, score: ahead}
    formation: 3-1
