# High press: they hunt the ball in your half, and leave space behind them.
name: Ember City
kit: {shirt: "#d7263d", shorts: "#1b1b1e"}
formation: 2-2
tactics:
  pressing: 92
  line: 88
  width: 39
  tempo: 63
  directness: 70
  shoot_on_sight: 64
  marking: zone
players:
  - {number: 1, name: Noor Haddad, role: keeper,
     pace: 49, stamina: 57, reaction: 65, vision: 63, memory: 65, power: 59,
     passing: 54, shooting: 38, dribbling: 42, tackling: 52, keeping: 72}
  - {number: 3, name: Jonas Vestergaard, role: defender,
     pace: 54, stamina: 68, reaction: 60, vision: 50, memory: 54, power: 62,
     passing: 52, shooting: 47, dribbling: 52, tackling: 78, keeping: 39}
  - {number: 5, name: Chidi Okafor, role: defender,
     pace: 60, stamina: 67, reaction: 56, vision: 55, memory: 53, power: 57,
     passing: 50, shooting: 48, dribbling: 55, tackling: 75, keeping: 40}
  - {number: 9, name: Rafael Quintana, role: forward,
     pace: 64, stamina: 66, reaction: 54, vision: 46, memory: 43, power: 60,
     passing: 50, shooting: 74, dribbling: 67, tackling: 53, keeping: 39}
  - {number: 11, name: Yuto Kaneda, role: forward,
     pace: 62, stamina: 63, reaction: 59, vision: 52, memory: 47, power: 58,
     passing: 53, shooting: 69, dribbling: 64, tackling: 54, keeping: 35}
  # The bench
  - {number: 4, name: Emre Yalçın, role: defender,
     pace: 52, stamina: 67, reaction: 58, vision: 47, memory: 53, power: 58,
     passing: 52, shooting: 45, dribbling: 53, tackling: 71, keeping: 38}
  - {number: 8, name: Milan Horák, role: midfielder,
     pace: 55, stamina: 72, reaction: 55, vision: 55, memory: 49, power: 58,
     passing: 56, shooting: 49, dribbling: 54, tackling: 56, keeping: 35}
  - {number: 17, name: Sipho Dlamini, role: forward,
     pace: 65, stamina: 63, reaction: 54, vision: 46, memory: 44, power: 55,
     passing: 46, shooting: 72, dribbling: 62, tackling: 47, keeping: 40}
  - {number: 13, name: Aron Lindqvist, role: keeper,
     pace: 46, stamina: 52, reaction: 68, vision: 55, memory: 59, power: 56,
     passing: 53, shooting: 44, dribbling: 47, tackling: 51, keeping: 63}
plans:
  - when: {minute: 3.5}
    substitute: {out: 11, in: 17}
  - when: {minute: 8, score: ahead}
    tactics: {pressing: 60, line: 55}
