# A scene for Touchline's training ground. Places are metres from the centre spot, speeds metres a
# second, and angles degrees from +x. The home side attacks towards +x in the first half.
touchline_scene: 1
name: Late free kick
rules: arena
clock: "09:00"
score: [0, 1]
runs_for: 10
restart: {kind: free_kick, side: home, taker: 9}
ball: {at: [-10.786, -4.125]}
home:
  - {number: 1, at: [18.46, -0.142], facing: -172}
  - {number: 3, at: [-4.786, -4.98], facing: 172}
  - {number: 5, at: [-5.227, -0.561], facing: -147}
  - {number: 9, at: [-10.194, -4.405], facing: 155}
  - {number: 11, at: [-11.8, -0.7], facing: -74}
away:
  - {number: 1, at: [-18.551, -0.449], facing: -25}
  - {number: 4, at: [-15.392, 1.311], facing: -22}
  - {number: 8, at: [-14.489, -1.456], facing: -36}
  - {number: 9, at: [-15.167, -2.768], facing: -17}
  - {number: 10, at: [-14.878, -2.054], facing: -27}
teams: {
  home: {
    name: Ember City,
    id: Ember City,
    kit: {shirt: "#d7263d", shorts: "#1b1b1e"},
    formation: 2-2,
    tactics: {pressing: 92, line: 88, width: 39, tempo: 63, directness: 70, shoot_on_sight: 64, marking: zone},
    auto_subs: false,
    learning: true,
    players: [
      {number: 1, name: Noor Haddad, id: Noor Haddad, role: keeper, pace: 49, stamina: 57, reaction: 65, vision: 63, memory: 65, power: 59, passing: 54, shooting: 38, dribbling: 42, tackling: 52, keeping: 72},
      {number: 3, name: Jonas Vestergaard, id: Jonas Vestergaard, role: defender, pace: 54, stamina: 68, reaction: 60, vision: 50, memory: 54, power: 62, passing: 52, shooting: 47, dribbling: 52, tackling: 78, keeping: 39},
      {number: 5, name: Chidi Okafor, id: Chidi Okafor, role: defender, pace: 60, stamina: 67, reaction: 56, vision: 55, memory: 53, power: 57, passing: 50, shooting: 48, dribbling: 55, tackling: 75, keeping: 40},
      {number: 9, name: Rafael Quintana, id: Rafael Quintana, role: forward, pace: 64, stamina: 66, reaction: 54, vision: 46, memory: 43, power: 60, passing: 50, shooting: 74, dribbling: 67, tackling: 53, keeping: 39},
      {number: 11, name: Yuto Kaneda, id: Yuto Kaneda, role: forward, pace: 62, stamina: 63, reaction: 59, vision: 52, memory: 47, power: 58, passing: 53, shooting: 69, dribbling: 64, tackling: 54, keeping: 35},
      {number: 4, name: Emre Yalçın, id: Emre Yalçın, role: defender, pace: 52, stamina: 67, reaction: 58, vision: 47, memory: 53, power: 58, passing: 52, shooting: 45, dribbling: 53, tackling: 71, keeping: 38},
      {number: 8, name: Milan Horák, id: Milan Horák, role: midfielder, pace: 55, stamina: 72, reaction: 55, vision: 55, memory: 49, power: 58, passing: 56, shooting: 49, dribbling: 54, tackling: 56, keeping: 35},
      {number: 17, name: Sipho Dlamini, id: Sipho Dlamini, role: forward, pace: 65, stamina: 63, reaction: 54, vision: 46, memory: 44, power: 55, passing: 46, shooting: 72, dribbling: 62, tackling: 47, keeping: 40},
      {number: 13, name: Aron Lindqvist, id: Aron Lindqvist, role: keeper, pace: 46, stamina: 52, reaction: 68, vision: 55, memory: 59, power: 56, passing: 53, shooting: 44, dribbling: 47, tackling: 51, keeping: 63}],
    starters: [1, 3, 5, 9, 11],
    plans: []},
  away: {
    name: Thunder Vale,
    id: Thunder Vale,
    kit: {shirt: "#6a2c91", shorts: "#e8e8e8"},
    formation: 1-1-2,
    tactics: {pressing: 66, line: 31, width: 40, tempo: 40, directness: 25, shoot_on_sight: 98, marking: zone},
    auto_subs: false,
    learning: true,
    players: [
      {number: 1, name: Stefan Ilić, id: Stefan Ilić, role: keeper, pace: 50, stamina: 57, reaction: 70, vision: 63, memory: 53, power: 59, passing: 55, shooting: 45, dribbling: 47, tackling: 45, keeping: 72},
      {number: 4, name: Hamza Qureshi, id: Hamza Qureshi, role: defender, pace: 54, stamina: 56, reaction: 54, vision: 54, memory: 59, power: 69, passing: 53, shooting: 55, dribbling: 52, tackling: 69, keeping: 41},
      {number: 8, name: Wei Lun Tan, id: Wei Lun Tan, role: midfielder, pace: 59, stamina: 60, reaction: 59, vision: 65, memory: 47, power: 60, passing: 58, shooting: 63, dribbling: 51, tackling: 52, keeping: 42},
      {number: 9, name: Diego Salcedo, id: Diego Salcedo, role: forward, pace: 61, stamina: 57, reaction: 54, vision: 59, memory: 49, power: 68, passing: 48, shooting: 78, dribbling: 67, tackling: 38, keeping: 37},
      {number: 10, name: Zoltán Bakos, id: Zoltán Bakos, role: forward, pace: 65, stamina: 56, reaction: 55, vision: 54, memory: 54, power: 63, passing: 54, shooting: 77, dribbling: 58, tackling: 41, keeping: 39},
      {number: 3, name: Finn Gallagher, id: Finn Gallagher, role: defender, pace: 53, stamina: 54, reaction: 54, vision: 56, memory: 52, power: 70, passing: 49, shooting: 60, dribbling: 45, tackling: 64, keeping: 37},
      {number: 16, name: Dawit Tesfaye, id: Dawit Tesfaye, role: midfielder, pace: 56, stamina: 57, reaction: 53, vision: 63, memory: 44, power: 58, passing: 64, shooting: 64, dribbling: 53, tackling: 46, keeping: 36},
      {number: 18, name: Manaia Parata, id: Manaia Parata, role: forward, pace: 58, stamina: 54, reaction: 53, vision: 53, memory: 41, power: 68, passing: 48, shooting: 76, dribbling: 65, tackling: 36, keeping: 42},
      {number: 22, name: Joaquín Rey, id: Joaquín Rey, role: keeper, pace: 46, stamina: 59, reaction: 68, vision: 57, memory: 56, power: 61, passing: 58, shooting: 35, dribbling: 39, tackling: 52, keeping: 63}],
    starters: [1, 4, 8, 9, 10],
    plans: []}}
