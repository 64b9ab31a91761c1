# Patient possession: short passes until a clear chance appears.
name: Meridian Athletic
kit: {shirt: "#6ec1f0", shorts: navy}
formation: 1-2-1
tactics:
  pressing: 65
  line: 56
  width: 40
  tempo: 15
  directness: 26
  shoot_on_sight: 58
  marking: zone
players:
  - {number: 1, name: Iker Zubiri, role: keeper,
     pace: 50, stamina: 53, reaction: 64, vision: 63, memory: 63, power: 64,
     passing: 56, shooting: 37, dribbling: 44, tackling: 50, keeping: 72}
  - {number: 4, name: Luca Ferrante, role: defender,
     pace: 56, stamina: 53, reaction: 59, vision: 62, memory: 65, power: 52,
     passing: 70, shooting: 52, dribbling: 47, tackling: 63, keeping: 37}
  - {number: 6, name: Min-jun Seo, role: midfielder,
     pace: 49, stamina: 59, reaction: 60, vision: 71, memory: 55, power: 45,
     passing: 74, shooting: 59, dribbling: 57, tackling: 52, keeping: 35}
  - {number: 8, name: Yassine Belkadi, role: midfielder,
     pace: 49, stamina: 63, reaction: 52, vision: 64, memory: 60, power: 53,
     passing: 76, shooting: 54, dribbling: 56, tackling: 54, keeping: 35}
  - {number: 10, name: Nicolás Arrieta, role: forward,
     pace: 61, stamina: 52, reaction: 52, vision: 68, memory: 58, power: 48,
     passing: 65, shooting: 75, dribbling: 66, tackling: 36, keeping: 35}
  # The bench
  - {number: 3, name: Sander Hoekstra, role: defender,
     pace: 49, stamina: 54, reaction: 52, vision: 59, memory: 62, power: 48,
     passing: 67, shooting: 50, dribbling: 50, tackling: 64, keeping: 39}
  - {number: 14, name: Nikos Stavrou, role: midfielder,
     pace: 48, stamina: 58, reaction: 52, vision: 68, memory: 58, power: 42,
     passing: 70, shooting: 52, dribbling: 56, tackling: 51, keeping: 39}
  - {number: 19, name: Caio Moreira, role: forward,
     pace: 57, stamina: 52, reaction: 55, vision: 66, memory: 57, power: 46,
     passing: 56, shooting: 68, dribbling: 62, tackling: 35, keeping: 40}
  - {number: 13, name: Linh Pham, role: keeper,
     pace: 51, stamina: 58, reaction: 66, vision: 56, memory: 57, power: 59,
     passing: 54, shooting: 35, dribbling: 42, tackling: 53, keeping: 63}
plans:
  - when: {minute: 7.5, score: behind}
    tactics: {tempo: 65, directness: 45, shoot_on_sight: 75}
