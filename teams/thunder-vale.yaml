# Shoot on sight: any glimpse of the goal will do, and someone follows up.
name: Thunder Vale
kit: {shirt: "#6a2c91", shorts: "#e8e8e8"}
formation: 1-1-2
tactics:
  pressing: 66
  line: 31
  width: 40
  tempo: 40
  directness: 25
  shoot_on_sight: 88
  marking: zone
players:
  - {number: 1, name: Stefan Ilić, role: keeper,
     pace: 50, stamina: 57, reaction: 70, vision: 63, memory: 53, power: 59,
     passing: 55, shooting: 45, dribbling: 47, tackling: 45, keeping: 72}
  - {number: 4, name: Hamza Qureshi, role: defender,
     pace: 54, stamina: 56, reaction: 54, vision: 54, memory: 59, power: 69,
     passing: 53, shooting: 55, dribbling: 52, tackling: 69, keeping: 41}
  - {number: 8, name: Wei Lun Tan, role: midfielder,
     pace: 59, stamina: 60, reaction: 59, vision: 65, memory: 47, power: 60,
     passing: 58, shooting: 63, dribbling: 51, tackling: 52, keeping: 42}
  - {number: 9, name: Diego Salcedo, role: forward,
     pace: 61, stamina: 57, reaction: 54, vision: 59, memory: 49, power: 68,
     passing: 48, shooting: 78, dribbling: 67, tackling: 38, keeping: 37}
  - {number: 10, name: Zoltán Bakos, role: forward,
     pace: 65, stamina: 56, reaction: 55, vision: 54, memory: 54, power: 63,
     passing: 54, shooting: 77, dribbling: 58, tackling: 41, keeping: 39}
  # The bench
  - {number: 3, name: Finn Gallagher, role: defender,
     pace: 53, stamina: 54, reaction: 54, vision: 56, memory: 52, power: 70,
     passing: 49, shooting: 60, dribbling: 45, tackling: 64, keeping: 37}
  - {number: 16, name: Dawit Tesfaye, role: midfielder,
     pace: 56, stamina: 57, reaction: 53, vision: 63, memory: 44, power: 58,
     passing: 64, shooting: 64, dribbling: 53, tackling: 46, keeping: 36}
  - {number: 18, name: Manaia Parata, role: forward,
     pace: 58, stamina: 54, reaction: 53, vision: 53, memory: 41, power: 68,
     passing: 48, shooting: 76, dribbling: 65, tackling: 36, keeping: 42}
  - {number: 22, name: Joaquín Rey, role: keeper,
     pace: 46, stamina: 59, reaction: 68, vision: 57, memory: 56, power: 61,
     passing: 58, shooting: 35, dribbling: 39, tackling: 52, keeping: 63}
plans:
  - when: {minute: 6.5}
    substitute: {out: 10, in: 18}
  - when: {minute: 8, score: ahead}
    formation: 2-2
    tactics: {shoot_on_sight: 70}
