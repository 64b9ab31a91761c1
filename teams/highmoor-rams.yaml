# Direct: the ball goes long and early, to two strong forwards.
name: Highmoor Rams
kit: {shirt: "#1f7a3d", shorts: white}
formation: 2-2
tactics:
  pressing: 37
  line: 22
  width: 63
  tempo: 45
  directness: 86
  shoot_on_sight: 32
  marking: zone
players:
  - {number: 1, name: Owen Pritchard, role: keeper,
     pace: 52, stamina: 55, reaction: 70, vision: 61, memory: 58, power: 58,
     passing: 60, shooting: 39, dribbling: 41, tackling: 50, keeping: 72}
  - {number: 4, name: Bjarni Eldjárn, role: defender,
     pace: 58, stamina: 56, reaction: 55, vision: 55, memory: 57, power: 69,
     passing: 58, shooting: 53, dribbling: 45, tackling: 75, keeping: 35}
  - {number: 5, name: Tevita Fonua, role: defender,
     pace: 53, stamina: 63, reaction: 59, vision: 58, memory: 59, power: 69,
     passing: 56, shooting: 46, dribbling: 43, tackling: 72, keeping: 38}
  - {number: 9, name: Marek Sobczak, role: forward,
     pace: 68, stamina: 63, reaction: 51, vision: 51, memory: 53, power: 72,
     passing: 53, shooting: 67, dribbling: 51, tackling: 51, keeping: 36}
  - {number: 10, name: Ibrahim Sesay, role: forward,
     pace: 62, stamina: 59, reaction: 53, vision: 53, memory: 52, power: 73,
     passing: 57, shooting: 66, dribbling: 50, tackling: 50, keeping: 41}
  # The bench
  - {number: 6, name: Declan Foyle, role: defender,
     pace: 56, stamina: 54, reaction: 54, vision: 52, memory: 58, power: 70,
     passing: 56, shooting: 47, dribbling: 45, tackling: 67, keeping: 35}
  - {number: 8, name: Arjun Bedi, role: midfielder,
     pace: 54, stamina: 64, reaction: 49, vision: 56, memory: 54, power: 61,
     passing: 61, shooting: 53, dribbling: 49, tackling: 54, keeping: 39}
  - {number: 19, name: Goran Vukelić, role: forward,
     pace: 57, stamina: 55, reaction: 50, vision: 51, memory: 51, power: 67,
     passing: 54, shooting: 70, dribbling: 51, tackling: 48, keeping: 40}
  - {number: 13, name: Mateo Ibarra, role: keeper,
     pace: 43, stamina: 59, reaction: 63, vision: 62, memory: 56, power: 62,
     passing: 56, shooting: 37, dribbling: 44, tackling: 49, keeping: 63}
plans:
  - when: {minute: 6}
    substitute: {out: 10, in: 19}
  - when: {minute: 8, score: behind}
    tactics: {directness: 100, line: 70}
