# Footballers in a walled arena. Lengths are metres, times seconds and angles degrees.
# Three values in brackets are those at levels 1, 50 and 100 of the attribute named beside them.
name: arena

pitch:
  length: 39
  width: 21
  corner_cut: 2
  goal: {width: 3, height: 2, depth: 1.2, post_radius: 0.05}
  penalty_area: {depth: 6, width: 12}
  penalty_arc: {depth: 0, width: 0} # a bulge in the middle of its front line
  goal_area: {depth: 3, width: 6}
  centre_circle: 4.5
  penalty_mark: 6                 # from the goal line
  free_ball_mark: [9.75, 7]       # mirrored into all four quarters

body:
  shape: round                    # or square, which needs ball.pushed_only
  radius: 0.35
  height: 1.8

drive:
  top_speed: [6.6, 7, 7.55]       # pace
  backward_share: 0.6             # of top speed
  top_spin: 900                   # degrees a second
  forward_keep: 0.972             # the share of each motion that is kept from tick to tick
  side_keep: 0.86
  spin_keep: 0.6
  brake_keep: 0.9                 # in place of forward_keep while both wheels are at zero

ball:
  pushed_only: false              # true makes every Kick and Catch fail, and needs sight.exact
  radius: 0.11
  top_speed: 32
  sliding_deceleration: 12        # metres a second, each second
  rolls_at: 0.92                  # the share of its launch speed at which it stops sliding
  rolling_loss: 0.009             # the share of its speed lost each tick, rolling or flying
  gravity: 9.81
  ground_rebound: 0.5             # the share of its speed into a surface that it comes back with
  wall_rebound: 0.75
  wall_grip: 0.1                  # the share of its speed along a wall that a rebound takes
  post_rebound: 0.7
  body_rebound: 0.3

kick:
  reach: 0.85                     # from the centre of the body to the centre of the ball
  height: 1.3                     # a higher ball cannot be played
  top_power: [20, 24, 28]         # power
  top_lift: 9
  recovery: 0.2
  miss_recovery: 0.7
  stride_loss: 0.14               # the share of his speed that a kick costs, so dribbling is slower
  pass_error: [0.19, 0.085, 0.025]  # passing; the typical error of the hardest kick, in radians
  shot_error: [0.165, 0.112, 0.065]  # shooting
  touch_error: [0.17, 0.12, 0.07]  # dribbling
  trap_error: 0.35                 # how much the ball's incoming speed counts beside the power
  awkward_error: 1                # the share by which kicking backwards adds to the error
  dead_ball_error: 0.3            # the share of the error that is left when taking a restart
  tackle_chance: [0.32, 0.5, 0.76] # tackling; of reaching a ball that an opponent controls
  close_control: [0.75, 1, 1.3]   # dribbling; divides a tackler's chance

catch:
  reach: 0.77
  height: 2.3
  safe_speed: [9, 14, 21]         # keeping; a faster ball may be parried, or slip past
  dive_reach: [0.55, 1.05, 1.75]  # keeping; added to his reach by the end of a dive
  dive_time: 0.35
  getting_up: 0.6

sight:
  exact: false                    # true shows everyone everything in every tick, headings too
  half_angle: [75, 135, 135]      # vision
  bodies_hide: true
  bands:                          # from each distance on, the greatest error on each axis
    - {from: 0, error: 0}
    - {from: 1.8, error: 0.15}
    - {from: 4.5, error: 0.3}
    - {from: 7.5, error: 0.51}
  error_scale: [1.05, 1, 0.9]      # vision
  reaction: [0.235, 0.2, 0.16]     # reaction; the time between looks, and so between decisions
  memory: [0.25, 1.6, 5]             # memory; how long a sighting is trusted
  call_gap: 0.5                     # the least time between one player's calls

energy:                           # runs from 1 down to 0
  sprint_drain: [0.019, 0.013, 0.006] # stamina; each second at top speed
  bench_recovery: 0.003           # each second of play
  interval_recovery: 0.15
  time_out_recovery: 0.04
  spent_speed: 0.78               # top speed with no energy left, as a share
  spent_error: 1.6                # and what errors are multiplied by

laws:
  half: 300
  golden_goal: 180
  shoot_out_kicks: 3
  shoot_out_kick_time: 30
  same_taker: false               # whether one player takes all of a side's shoot-out kicks
  substitutions: 5                # in play; those in an interval are free
  may_return: true
  time_outs: 2
  time_out: 120
  run_up: 0                       # how much further from a dead ball its taker stands
  free_kick_on_the_mark: false    # true takes it from the penalty mark, with the defenders placed
  free_kick_distance: 4.5
  free_ball_distance: 2.5
  stalemate_distance: 1.5
  # Offences. Write null to switch one off.
  stalemate_time: 10              # the ball staying within stalemate_distance
  pushing_speed: 4.8              # running into an opponent this fast without playing the ball
  charging_keeper_speed: 2.5      # the same, into a keeper in his goal area
  blocking_keeper_speed: 2.5      # being in the way of a keeper who runs this fast there, off the ball
  pushing_keeper_in: false        # whether a goal is void if he was shoved over the line with it
  holding_time: 6                 # keeping the ball still, and out of a challenger's reach
  keeper_time: 10                 # keeping the ball in the goal area
  keeper_trap_time: null          # the ball lying still against him there, which gives a goal kick
  defenders_in_goal_area: null    # the most that may be there, keeper included
  defenders_in_penalty_area: null
  attackers_in_goal_area: null
