# SimuroSot's robots on the FIRA table. Whatever is left out is as in arena.yaml, which explains
# each figure. Lengths are metres, times seconds and angles degrees.
name: fira

pitch:
  length: 2.2
  width: 1.8
  corner_cut: 0.105               # the laws say 0.07; this is how the original simulator behaves
  goal: {width: 0.4, height: 0.1, depth: 0.1, post_radius: 0.001}
  penalty_area: {depth: 0.35, width: 0.8}
  penalty_arc: {depth: 0.05, width: 0.25}
  goal_area: {depth: 0.15, width: 0.5}
  centre_circle: 0.25
  penalty_mark: 0.375
  free_ball_mark: [0.55, 0.6]

body:
  shape: square
  radius: 0.0395                  # half a side
  height: 0.075

drive:
  top_speed: [2.9053, 2.9053, 2.9053] # 4.84 cm a tick
  backward_share: 1
  top_spin: 4005.4                # 66.8 degrees a tick
  forward_keep: 0.939
  side_keep: 0.4948
  spin_keep: 0.724
  brake_keep: 0.3386

ball:
  pushed_only: true
  radius: 0.0252
  top_speed: 6.6
  sliding_deceleration: 1.3284    # 0.0369 cm a tick, each tick
  rolls_at: 0.77
  rolling_loss: 0
  wall_rebound: 0.445
  wall_grip: 0.2
  post_rebound: 0.445
  body_rebound: 0.03

# Nobody kicks or catches. These say only how near a robot must be to count as playing the ball,
# and how fast a hard-hit ball goes.
kick: {reach: 0.12, top_power: [3, 3, 3]}
catch: {reach: 0.12}

sight: {exact: true}

energy:
  sprint_drain: [0, 0, 0]
  spent_speed: 1
  spent_error: 1

laws:
  substitutions: 2
  may_return: false
  same_taker: true
  run_up: 0.08
  free_kick_on_the_mark: true
  free_kick_distance: 0.2
  free_ball_distance: 0.25
  stalemate_distance: 0.1
  pushing_speed: 2.2
  charging_keeper_speed: 0.8
  blocking_keeper_speed: 0.8
  pushing_keeper_in: true
  keeper_trap_time: 2
  defenders_in_goal_area: 1
  defenders_in_penalty_area: 3
  attackers_in_goal_area: 1
