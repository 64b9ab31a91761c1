name: table top
pitch:
  length: 2.2
  width: 1.8
  corner_cut: 0.105
  goal: {width: 0.4, height: 0.2, depth: 0.1, post_radius: 0.004}
  penalty_area: {depth: 0.35, width: 0.8}
  goal_area: {depth: 0.15, width: 0.5}
  centre_circle: 0.25
  penalty_mark: 0.375
  free_ball_mark: [0.55, 0.6]
body: {radius: 0.04, height: 0.2}
drive: {top_speed: [0.76, 0.8, 0.84]}
ball: {radius: 0.021, top_speed: 3.6, sliding_deceleration: 1.3, gravity: 1.1}
kick: {reach: 0.1, height: 0.15, top_power: [2.3, 2.7, 3.1], top_lift: 1}
catch: {reach: 0.085, height: 0.26, safe_speed: [1.2, 1.6, 2], dive_reach: [0.07, 0.11, 0.16]}
sight:
  bands:
    - {from: 0, error: 0}
    - {from: 0.2, error: 0.017}
    - {from: 0.5, error: 0.034}
    - {from: 0.85, error: 0.058}
laws:
  free_kick_distance: 0.3
  free_ball_distance: 0.25
  stalemate_distance: 0.15
  pushing_speed: 0.6
  charging_keeper_speed: 0.3
