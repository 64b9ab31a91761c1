# What the commentator can say, by topic. A phrase must be true whenever its topic comes up, so it
# may claim no more than the comment above it.
#
# {this|that} is a choice of words. Any other pair of braces is a blank:
#   everywhere          {home}, {away}, {time} as 07:30, whole {minutes} played,
#                       {score} with the home side first, {lead} with the greater number first
#   about one side      {team}, {opponents}
#   as a comment says   {player}, {other} and the rest

# In a file of your own, true puts your phrases for a topic in place of the built-in ones, as a
# translation needs, and false adds them.
replace: true

# --- Open play

# {player} found {other}, as intended.
pass:
  - "{player} {finds|picks out|feeds} {other}."
  - "{player} to {other}."
  - "{player} {plays|knocks|slips|moves} it to {other}."
  - "{other} {takes|receives|collects} the pass from {player}."
  - "{team} {keep the ball|stay in possession}, {player} to {other}."
  - "{Neat|Tidy|Simple} from {player}, and {other} has it."
  - "{player} {spots|sees} {other} and {delivers|makes the pass}."
  - "It goes from {player} to {other}."
  - "{other} now, {found|picked out|supplied} by {player}."
  - "{player} {gives it|lays it off|hands it on} to {other}."
  - "{A good|An accurate|A sensible} ball from {player} {reaches|finds} {other}."
  - "{player} {links up|combines|connects} with {other}."
  - "{other} {is there for|gets on the end of} a pass from {player}."
  - "{player} brings {other} into the {game|move|play}."
  - "{team} {work|move|shift} it on through {player} and {other}."
  - "Over to {other}, courtesy of {player}."

# {player} played it into space, and {other} got there.
through_ball:
  - "{player} {slides|threads|slips} it into space for {other}."
  - "{other} {runs on to|latches on to|reaches} a through ball from {player}."
  - "{Lovely|Good|Nice} weight on that from {player}, into the path of {other}."
  - "{player} {sees|reads|spots} the run, and {other} meets the pass."
  - "Into the {gap|space} from {player}, and {other} {gets there|is first to it}."
  - "{player} {releases|sends|plays in} {other}."
  - "A {clever|searching|measured} ball ahead of {other}, from {player}."
  - "{other} makes the run and {player} {supplies|provides} the pass."
  - "{player} plays it where {other} is {going|heading}."
  - "{team} {look for|use} the space: {player} {leads|feeds} {other} into it."
  - "{other} {chases|goes after} one from {player}, and {arrives first|gets to it}."

# {player} found {other}, and the ball did meet a wall.
wall_pass:
  - "{player} {uses|plays it off} the wall to find {other}."
  - "Off the {boards|wall} from {player}, and {other} {collects|has it}."
  - "{player} {banks|bounces} one off the wall to {other}."
  - "A bit of {geometry|billiards} from {player}: wall, then {other}."
  - "{other} {reads|judges} the rebound as {player} goes by way of the boards."
  - "The wall is a sixth player for {team}: {player} to {other}."
  - "{player} {finds|works out} the angle off the boards for {other}."

# {player} lofted it to {other}.
lob:
  - "{player} {lifts|floats|clips} it to {other}."
  - "{player} {goes|takes it} through the air and finds {other}."
  - "A {lofted|floated|chipped} ball from {player} {reaches|finds} {other}."
  - "{other} gets to a {lob|chip|high ball} from {player}."
  - "Up it goes from {player}, and {other} is {there|first to it}."
  - "{player} {scoops|dinks|hoists} one for {other}."
  - "{team} {take|choose} the aerial route, {player} to {other}."
  - "{player} gets {under|beneath} the ball and picks out {other}."

# {player} meant it for someone else, but team-mate {other} took it.
stray_pass:
  - "Not who {player} had in mind, but {other} {has it|keeps it}."
  - "{other} {picks up|takes over} a ball that {player} meant for someone else."
  - "{player} aims elsewhere, and it {falls|runs} to {other}."
  - "That was not meant for {other}, but {team} {will not mind|keep it}."
  - "{other} {cuts in|steps in} on a pass that {player} had sent elsewhere."

# {player} gave it straight back to {other}.
one_two:
  - "A {quick|sharp|neat} one-two between {other} and {player}."
  - "{other} gives it and gets it back from {player}."
  - "{player} returns it {straight|quickly|smartly} to {other}."
  - "{other}, {player}, {other} again."
  - "{other} and {player} {exchange|swap|trade} passes."
  - "There and back for {team}: {other} plays off {player}."

# {player} to {other} made it {count} passes without losing the ball.
passing_move:
  - "That is {count} passes in a row for {team}, and {other} has it."
  - "{team} {string|put} {count} passes together."
  - "{player} to {other}, pass number {count} of the move."
  - "{opponents} are {chasing|made to wait}: {count} passes now."
  - "{Patient|Composed|Assured} from {team}, {count} passes and counting."
  - "Still {team}. {other} takes the move to {count} passes."

# {player} has had four touches or more in a row.
dribble:
  - "{player} {keeps|stays on|holds on to} the ball."
  - "Still {player}, {taking another touch|in no hurry to part with it}."
  - "{player} {carries it|has it|is on the ball} for {team}."
  - "{opponents} {cannot get it off|have not got it back from} {player}."
  - "{Touch after touch|Close control} from {player}."
  - "{player} {takes|has} {another|yet another|one more} touch."
  - "{No pass|Nothing released} yet from {player}, who {keeps going|carries on}."
  - "It is {all|still} {player} for {team} {at the moment|just now}."
  - "{player} {nudges|taps|coaxes} the ball {along|on} again."
  - "{player} {goes it alone|is happy to dribble}."
  - "{player} has the ball on a {string|lead}."

# {player} cut back with the ball.
feint:
  - "{player} {shows|shapes to go} one way and {goes|cuts} the other."
  - "A {feint|shimmy|sidestep} from {player}."
  - "{player} {drops a shoulder|chops back|checks back}."
  - "{Quick|Clever|Dancing} feet from {player}."
  - "{player} tries to {wrong-foot|sell a dummy to} the defender."
  - "A {sudden|sharp} change of direction from {player}."

# {player} kicked it clear.
clearance:
  - "{player} {clears|gets it away|hacks it away}."
  - "No {nonsense|risks|frills} from {player}, who clears."
  - "{player} {gets rid of it|thumps it away}."
  - "Safety first {from|says} {player}."
  - "{Away|Cleared|Knocked away} by {player}."
  - "{player} {is taking no chances|wants it out of there}."
  - "Anywhere will do for {player}."

# {player} took it from {other}.
tackle:
  - "{player} {takes|wins|nicks} it {off|from} {other}."
  - "{A strong|A clean|A well-timed} tackle by {player} on {other}."
  - "{other} is {dispossessed|robbed|tackled} by {player}."
  - "{player} {gets a challenge in|gets stuck in} against {other}."
  - "{other} {cannot keep it from|loses out to} {player}."
  - "{player} {steps in|snaps in|bites} and {other} loses it."
  - "No way past {player} for {other}."
  - "{player} {picks the pocket of|gets the better of} {other}."
  - "{other} had it, until {player} {arrived|came in}."
  - "{Good|Fine|Determined} defending from {player}, who stops {other}."
  - "{player} {challenges|goes in on} {other} and gets the ball."

# {player} tried a tackle and missed the ball.
missed_tackle:
  - "{player} {dives in|lunges|goes for it} and misses the ball."
  - "{player} {swings|stabs} at it and gets {nothing|only air}."
  - "A {mistimed|hopeful|rash} challenge from {player}."
  - "{player} {commits|bites}, but the ball is not there."
  - "No contact with the ball from {player}."
  - "The tackle from {player} {does not come off|comes to nothing}."

# {player} cut out a pass by {other}.
interception:
  - "{player} {cuts out|intercepts|picks off} the pass from {other}."
  - "{Well read|Well spotted|Anticipated} by {player}."
  - "{other} tries the pass, but {player} is {in the way|there first}."
  - "{player} {steps|gets} into the lane and intercepts."
  - "That pass from {other} {finds only|goes to} {player}."
  - "{player} {saw that coming|reads it} for {team}."
  - "{opponents} {give it away|lose it}: {player} cuts it out."
  - "{other} cannot get the pass {past|beyond} {player}."
  - "{Intercepted|Cut out|Picked off} by {player}."
  - "{player} {breaks up|interrupts} the move."
  - "The pass is {loose|off} from {other}, and {player} {pounces|is on to it}."

# {player} was first to a loose ball that {other} had played last.
recovery:
  - "{player} {gets to|is first to|reaches} the loose ball."
  - "It {runs|breaks|falls} {for|to} {player}."
  - "{player} {mops up|tidies up|gets there} for {team}."
  - "The ball is loose, and {player} {is on to it|reacts}."
  - "{team} {get it back|have it again} through {player}."
  - "It gets away from {opponents}, and {player} {is there|takes over}."
  - "The next touch {belongs|goes} to {player}."
  - "{player} {beats everyone|wins the race} to it."

# Keeper {player} caught a ball that was not going in.
catch:
  - "{player} {gathers|collects|claims it}."
  - "Into the {hands|gloves|arms} of {player}."
  - "{player} {takes|grabs} hold of it for {team}."
  - "{Safe|Good|Clean} handling from {player}."
  - "That is the keeper's ball, and {player} has it."
  - "{player} {scoops it up|smothers it|picks it up}, and the danger {is over|passes}."
  - "{team} can breathe: {player} has {hold of it|it in both hands}."
  - "{Caught|Gathered|Claimed} by {player}."

# --- Shots. A line is spoken as the ball leaves, so it cannot say how the shot ends.

# {player} shot from {metres} metres.
shot:
  - "{player} {shoots|lets fly|goes for goal}..."
  - "A {chance|sight of goal} for {player}, who {shoots|takes it on}..."
  - "{player} {pulls the trigger|has a go|tries a shot}..."
  - "Here is {player} with the {shot|effort|strike}..."
  - "{player} {strikes|hits} it from {metres} metres..."
  - "{team} {threaten|get a shot away}, through {player}..."
  - "{player} {takes aim|picks a spot}..."
  - "{An effort|A strike|An attempt} from {player}..."
  - "{player} fancies {this one|a shot}..."
  - "It is {player}, {shooting|going for it}..."
  - "{player} {sees|spies} the goal and {fires|goes for it}..."
  - "{Now|Here comes} {player}, {with a shot|going for goal}..."
  - "{opponents} {cannot stop|do not stop} {player} from shooting..."

# The same, from close to the goal.
close_shot:
  - "{player}, from {close range|close in}..."
  - "{player} is {right in on|almost on top of} the goal, and shoots..."
  - "Only {metres} metres out, {player} {shoots|strikes}..."
  - "{A big|A real|A great} chance for {player}..."
  - "{player} {stabs|jabs|pokes} it goalwards from close in..."
  - "{player} {fires|shoots|strikes} from just {metres} metres..."
  - "{Danger|Trouble} for {opponents}, as {player} shoots from close in..."

# The same, from far out.
long_shot:
  - "{player} {tries one|lets fly|has a go} from {distance|range|a long way out}..."
  - "From {metres} metres, {player} {shoots|goes for goal}..."
  - "{Ambitious|Bold|Optimistic} from {player}, {metres} metres out..."
  - "{player} does not {wait|need} to get any closer..."
  - "A long-range {effort|attempt|strike} from {player}..."
  - "{player} {winds up|unloads} from {metres} metres..."
  - "Distance is no {object|worry} for {player}..."
  - "{player} {fancies it|takes it on} from {metres} metres..."
  - "It is a long way out, but {player} {shoots|hits it|goes for goal}..."
  - "{A hit|A drive|A pot shot} from {distance|range} by {player}..."

# The same, without a touch to settle it.
first_time_shot:
  - "{player} {hits|strikes|takes} it first time..."
  - "No {second touch|hesitation} from {player}, who shoots..."
  - "{player} {meets it|arrives} and shoots {at once|in one movement}..."
  - "A first-time {effort|shot|strike} from {player}..."
  - "{player} shoots without stopping to control it..."
  - "It {comes|falls|runs} to {player}, who {shoots|hits it} straight away..."
  - "One touch from {player}, and it is a {shot|strike at goal}..."
  - "{player} {swings|lashes} at it first time, {metres} metres out..."

# The shot by {player} met a wall before anything else.
off_target:
  - "{player} {misses the target|is off target}."
  - "The shot from {player} {thuds|smacks|crashes} into the {wall|boards}."
  - "{Off target|No accuracy} from {player}."
  - "The shot from {player} finds only the {wall|boards}."
  - "{player} will want that {shot|effort} back."
  - "{player} {misses|is off target}, and it comes back off the wall."
  - "The aim is {off|out} from {player}."
  - "{player} {drags|sends|fires} the shot off target."
  - "{The boards|The walls} take a {beating|pounding} from {player}, but the goal does not."
  - "That {shot|effort|strike} from {player} was never going in."
  - "{Wayward|Wild|Loose} shooting from {player}."
  - "{A let-off|Relief} for {opponents}, as {player} misses."

# The shot by {player} hit a post. It may yet go in.
hits_post:
  - "{player} {hits|strikes|rattles} the post!"
  - "Off the {post|upright} from {player}!"
  - "The post! {player} {smacks|cracks} it against the upright!"
  - "{player} finds the {upright|post}!"
  - "{player} {shoots|strikes}, and it {cannons|thumps|clangs} off the post!"
  - "{player} {tests|dents|shakes} the {paintwork|woodwork}: that is the post!"

# The same, for the bar.
hits_bar:
  - "{player} {hits|strikes|rattles} the bar!"
  - "Off the {bar|crossbar} from {player}!"
  - "The crossbar {shakes|rings}, struck by {player}!"

# The ball hit the frame, but not straight from a shot.
woodwork:
  - "It {comes off|clips|touches} the woodwork!"
  - "The ball {hits|bounces off} the frame of the goal!"
  - "Off the {frame|woodwork}!"

# Keeper {player} caught a shot by {other} that was going in.
save_held:
  - "{other} shoots, and it is {saved|stopped} and held by {player}."
  - "{player} {holds|clutches|hangs on to} the shot from {other}."
  - "{other} is on target, but {player} {catches it|has it safe}."
  - "{Safe|Sure|Strong} hands from {player} deny {other}."
  - "No rebound: {player} {smothers|holds on to} the shot."
  - "{player} {is equal to|gets behind} the shot, and keeps hold."
  - "{other} {tests|works} the keeper, and {player} makes the catch."
  - "The {shot|effort|strike} from {other} sticks in the gloves of {player}."
  - "{player} {watches|tracks|follows} the shot all the way into the gloves."
  - "On target from {other}, and {well|cleanly|calmly} {held|taken} by {player}."
  - "{other} {cannot beat|finds no way past} {player}, who holds it."
  - "{player} makes the {save|stop} from {other}, and nothing spills."

# The same, but not held.
save_parried:
  - "{player} {parries|beats away|pushes out} the shot!"
  - "{Saved|Kept out|Turned away} by {player}!"
  - "{player} {denies|thwarts|frustrates} {other}!"
  - "That was going in, but {player} {gets to it|keeps it out}!"
  - "{player} cannot hold it, but {keeps it out|makes the save}!"
  - "{A fine|An important|A vital} stop by {player} from {other}!"
  - "{team} have {player} to thank for that {save|stop}!"
  - "{other} {hits|finds} the target, but {player} saves!"
  - "{player} {stands|gets} between {other} and a goal!"
  - "{other} {thought|must have thought} that was in, but {player} saves!"
  - "{What a|A big|A crucial} save by {player}!"
  - "Goalbound from {other}, and {player} {repels|stops} it!"

# Follows a save: keeper {player} has now made {count}.
busy_keeper:
  - "That is {count} saves already."
  - "Save number {count} of the match."
  - "{player} is up to {count} saves."
  - "A busy day: {count} saves so far."

# {player} got in the way of a shot by {other}.
block:
  - "{Blocked|Charged down} by {player}!"
  - "{player} gets {in the way of|something on} the shot."
  - "The shot from {other} {hits|strikes} {player}."
  - "{player} {stands firm|is in the right place} to block {other}."
  - "{A brave|A timely|A good} block from {player}."
  - "{other} cannot get the shot past {player}."
  - "{player} {gets|is} right in front of the shot."
  - "{other} {shoots|lets fly}, but {straight into|only hits} {player}."
  - "{player} takes the {shot|force of it} for the team."

# --- Goals, scored by {player} for {team}. A line goes on with how, any feat, and the score.

# The first goal of the match.
opener:
  - "GOAL! {player} {opens the scoring|breaks the deadlock} for {team}!"
  - "GOAL! {team} {strike|score} first, through {player}!"
  - "GOAL! The first of the match {belongs|goes} to {player}!"
  - "GOAL! {player} gets {team} {off the mark|up and running}!"

# It made the scores level.
equaliser:
  - "GOAL! {player} {equalises|levels it} for {team}!"
  - "GOAL! {team} are level, and it is {player}!"
  - "GOAL! {player} {wipes out|cancels out} the lead!"
  - "GOAL! {All square|Level again}, thanks to {player}!"

# It broke a tie, other than 0-0.
takes_lead:
  - "GOAL! {player} puts {team} {ahead|in front}!"
  - "GOAL! {team} {take|grab|seize} the lead through {player}!"
  - "GOAL! {player} {scores|strikes}, and {opponents} are behind!"
  - "GOAL! Advantage {team}, and {player} is the scorer!"

# They were already ahead.
extends_lead:
  - "GOAL! {player} {stretches|extends|adds to} the lead!"
  - "GOAL! Another for {team}, {scored|put away} by {player}!"
  - "GOAL! {team} {pull|move} further clear through {player}!"
  - "GOAL! {player} makes it {harder still|worse} for {opponents}!"
  - "GOAL! {player} {widens|opens up} the gap!"

# They are still behind.
pulls_one_back:
  - "GOAL! {player} {pulls|gets} one back for {team}!"
  - "GOAL! {player} {cuts|narrows} the gap!"
  - "GOAL! A {reply|response} from {team}, through {player}!"
  - "GOAL! {player} {scores|strikes}, though {team} still trail!"

# It ends the match.
golden_goal:
  - "GOAL! {player} {scores|gets} the golden goal for {team}!"
  - "GOAL! {player} {wins|settles} it in extra time!"

# Here {player} plays for {opponents}.
own_goal:
  - "GOAL for {team}! It is an own goal by {player}."
  - "Own goal! It goes in off {player}, and {team} {profit|will take it}."
  - "{Oh no|Disaster} for {player}: an own goal!"

# {other} made the goal.
assist:
  - "{other} {made it|set it up|supplied the pass}."
  - "The assist {goes|belongs} to {other}."
  - "{Credit|Praise} {other} for the pass."
  - "{other} {played|provided} the last pass."
  - "It was {made|laid on|teed up} by {other}."

# It was a penalty.
from_the_spot:
  - "No mistake from the spot."
  - "The penalty is {converted|put away}."

# It was a shot from far out: {metres} metres.
from_range:
  - "That was from {metres} metres!"
  - "All of {metres} metres!"
  - "{What a|Some} {strike|hit}, from {metres} metres!"

# The scorer began on the bench.
substitute_scores:
  - "The substitute {delivers|makes a mark}."
  - "A goal from the bench."
  - "{player} began this match on the bench."
  - "That change has {paid off|worked}."

# The same, within half a minute of coming on.
instant_impact:
  - "The substitute has only just come on!"
  - "Straight off the bench and on to the scoresheet!"
  - "The substitute needed {only seconds|no time at all}!"

# The scorer's second.
brace:
  - "That is two for {player}."
  - "A second of the match for {player}."
  - "{player} has {a brace|two now}."

# The scorer's third.
hat_trick:
  - "That is the hat-trick!"
  - "A hat-trick for {player}!"
  - "Three for {player}: a hat-trick!"
  - "{player} has a hat-trick, and can keep the ball!"

# The scorer's fourth or more: {count} in all.
haul:
  - "That is {count} for {player}!"
  - "{player} has {count} goals in this match!"

# {team} trailed by {deficit}, two or more, and are now level or one ahead.
comeback:
  - "They were {deficit} goals down!"
  - "{What a|Some} {comeback|recovery}, from {deficit} behind!"
  - "A deficit of {deficit} has been wiped out!"

# It levelled the score or broke a tie, in the last 45 seconds of the second half.
late_goal:
  - "And {so late in the day|right at the death}!"
  - "With less than a minute of normal time left!"
  - "Late drama, at {time}!"

# {opponents} scored the last goal, within half a minute of play.
quick_reply:
  - "{An instant|A swift|An immediate} {reply|answer}."
  - "{opponents} had {barely|hardly} finished celebrating."
  - "Two goals inside half a minute."

# --- Offences by {player}, and the restarts given to {team}.

# A push on nobody in particular.
foul:
  - "A foul by {player}."
  - "{player} is {penalised|pulled up} for pushing."

# A push on {other}.
pushing:
  - "{player} {barges|clatters|runs} into {other}."
  - "{player} {fouls|pushes|shoves} {other}."
  - "{other} is {fouled|bumped|knocked} by {player}."
  - "All player and no ball from {player}."
  - "The referee {sees|spots} a push by {player} on {other}."
  - "{player} {knocks|bundles} into {other}, and the whistle goes."
  - "{Clumsy|Careless|Too eager} from {player}, who fouls {other}."

# Keeping the ball where nobody can reach it.
holding:
  - "{player} has {sat on|shielded} the ball for too long."
  - "{player} is {penalised|pulled up} for holding the ball."

# Too many defenders in an area.
crowding:
  - "{player} is one defender too many in the area."
  - "{opponents} have {crowded|overfilled} their own area."

# The keeper kept it too long.
keeper_delay:
  - "{player} has kept the ball too long."
  - "Time runs out on {player} in the goal area."

# Too many attackers in the goal area.
attacker_in_goal_area:
  - "{player} is one attacker too many in the goal area."
  - "{opponents} have too many in the goal area."

# A push on the keeper.
charging_the_keeper:
  - "{player} {charges|barges into} the keeper."
  - "{player} is {penalised|pulled up} for a foul on the keeper."

blocking_the_keeper:
  - "{player} {blocks|stands in the way of} the keeper."
  - "{player} is {penalised|pulled up} for blocking the keeper."

free_kick:
  - "Free kick to {team}."
  - "{team} {have|get|win} a free kick."
  - "It is a free kick for {team}."

penalty:
  - "Penalty to {team}!"
  - "The referee points to the spot: a penalty for {team}!"
  - "{team} {have|are given} a penalty!"

goal_kick:
  - "Goal kick to {team}."
  - "{team} will restart with a goal kick."

free_ball:
  - "The ball is going nowhere, so the referee gives a free ball."
  - "Stalemate. It will be a free ball."
  - "The referee {breaks it up|has seen enough}: free ball."

# A kick-off after a goal.
restart:
  - "{team} {restart|kick off again|get us going again}."
  - "Back to the centre spot, and {team} {restart|go again}."
  - "The ball is rolling again, with {team} kicking off."
  - "{team} {put it|get the ball} back in play from the centre."
  - "{Off we go again|Play resumes}, and it is {team} to kick off."

# --- In a lull.

# {player} has less than half a tank.
tiring:
  - "{player} is {starting to tire|beginning to feel the pace}."
  - "The legs are getting heavy for {player}."
  - "{player} {is blowing hard|could do with a breather}."
  - "All that running is {telling on|catching up with} {player}."
  - "The {team} bench {may|might} have noticed that {player} is tiring."
  - "{player} has lost {a yard|some zip}, and looks tired."

# {player} has less than a fifth.
exhausted:
  - "{player} is {running on empty|almost spent}."
  - "{player} has {next to nothing|very little} left."
  - "{player} {looks|is} exhausted, and {team} {need to think about it|have a decision to make}."
  - "Every step is an effort for {player} now."

# {player} has just made a habit of {tactic} when {situation}. Both are under `words`.
learned:
  - "{player} has {learned|worked out} something: when {situation}, {tactic} {works|pays}."
  - "A new {trick|habit} for {player}: {tactic} when {situation}."
  - "{player} {is catching on|has noticed} that {tactic} {comes off|pays off} when {situation}."
  - "Expect more of {tactic} from {player} when {situation}. It has been working."
  - "{The penny has dropped|Something has clicked} for {player}: {tactic}, when {situation}."
  - "{player} {adds|has added} {tactic} to the repertoire, for use when {situation}."

# {team} have had {count} shots, more than twice the {against} of {opponents}.
more_shots:
  - "{team} are {making|having} most of the chances: {count} shots to {against}."
  - "The shot count is {count} to {against} in favour of {team}."
  - "{opponents} are being outshot, {count} to {against}."

# --- The coach of {team}.

# Before the kick-off, {player} was picked in place of {other}.
line_up_change:
  - "A late change for {team}: {player} starts in place of {other}."
  - "Team news from {team}: {player} is in, and {other} {drops to|starts on} the bench."

# {player} came on for {other}.
substitution:
  - "{team} {make a change|go to the bench}: {player} replaces {other}."
  - "{other} {comes off|makes way} for {team}, and on comes {player}."
  - "{player} is on for {team}, in place of {other}."
  - "A substitution for {team}: {other} off, {player} on."
  - "{team} {send|bring} on {player} for {other}."
  - "{Here comes|Enter} {player} for {team}, and {other} {sits down|takes a seat}."
  - "The {team} bench {acts|makes a move}: {player} for {other}."
  - "{other} {hands over|gives way} to {player} for {team}."
  - "{A change|A swap} for {team}, with {player} taking over from {other}."

# {count} changes at once. {player} and {other} are lists of names.
substitutions:
  - "{team} make {count} changes: {player} {replace|come on for} {other}."
  - "On come {player} for {team}, and off go {other}."
  - "{other} {make way|come off} for {team}, and {player} {are on|take over}."
  - "{team} {shuffle the pack|ring the changes}: {player} on, {other} off."

# The formation is now a {formation}.
new_formation:
  - "{team} {switch|change|move} to a {formation}."
  - "A reshuffle for {team}, into a {formation}."

# The formation is now one of the coach's own.
own_formation:
  - "{team} {switch|change} to a shape of their own."
  - "A reshuffle for {team}, and not one from the textbook."

# {player} is now a {role}.
new_role:
  - "{player} {now plays|carries on} as a {role} for {team}."
  - "A new job for {player}: {role}."

new_keeper:
  - "{player} goes in goal for {team}."
  - "{player} takes over in goal."

time_out:
  - "{team} {call|take} a time-out."
  - "Time-out, {called|asked for} by {team}."

man_marking:
  - "{team} switch to man-marking."
  - "{team} are told to pick up a player each."

zonal_marking:
  - "{team} switch to zonal marking."
  - "{team} are told to guard space, not players."

press_more:
  - "{team} are told to press {harder|more}."
  - "The call from the {team} bench: close them down."
  - "{team} will {hunt|chase} the ball harder now."

press_less:
  - "{team} {ease off|relax} the press."
  - "{team} are told to stand off a little more."

higher_line:
  - "{team} push their line {higher|further up}."
  - "The {team} defence is waved forward."

deeper_line:
  - "{team} {drop|sit} deeper."
  - "The {team} defence is told to step back."
  - "{team} {pull|bring} their back line in."

wider:
  - "{team} are told to spread out."
  - "The {team} bench wants more width."

narrower:
  - "{team} are told to tuck in."
  - "The {team} bench wants a narrower shape."

quicker:
  - "{team} are told to {raise|lift} the tempo."
  - "The {team} bench wants it moved faster."

slower:
  - "{team} are told to slow things down."
  - "The {team} bench calls for calm."

more_direct:
  - "{team} are told to be more direct."
  - "The {team} bench wants the ball forward sooner."

less_direct:
  - "{team} are told to build more patiently."
  - "The {team} bench wants shorter passes."

shoot_more:
  - "{team} are told to shoot sooner."
  - "The {team} bench wants more shots."

shoot_less:
  - "{team} are told to wait for better chances."
  - "The {team} bench wants fewer hopeful shots."

# --- The clock and the result.

# {team} start the match.
kick_off:
  - "{home} against {away}, and {team} {kick off|get us started}."
  - "We are under way! {team} kick off against {opponents}."
  - "The whistle goes, and {team} {start|begin} the match against {opponents}."

second_half:
  - "{team} {start|kick off} the second half."
  - "Ends changed, and {team} get the second half {going|under way}."
  - "The second half begins with {team} on the ball."

golden_goal_starts:
  - "{team} kick off extra time. The next goal wins."
  - "Golden goal is under way, with {team} on the ball."

# {minutes} whole minutes have been played.
time_check:
  - "{minutes} minutes {gone|played}."
  - "We have {had|seen} {minutes} minutes."
  - "The clock passes {minutes} minutes."
  - "{minutes} minutes on the clock."
  - "We are {minutes} minutes in."

last_minute:
  - "We are {into|in} the last minute of normal time."
  - "Less than a minute of the second half {remains|to go}."
  - "The final minute of the second half is {running|ticking away}."

half_time:
  - "Half-time."
  - "The whistle goes for half-time."
  - "That is the end of the first half."

to_golden_goal:
  - "Normal time ends at {score}, so we go to golden goal."
  - "Nothing between them at {score}. In extra time, the next goal wins."

to_shoot_out:
  - "It is still {score}, and penalties will decide it."
  - "No winner at {score}, so we go to a shoot-out."

# {player} took a kick in the shoot-out. Its score is {kicks} with the home side first, and {tally}
# with {team} first.
shoot_out_scored:
  - "{player} scores! {home} {kicks} {away} on penalties."
  - "{player} {puts it away|converts}! In the shoot-out: {home} {kicks} {away}."
  - "No mistake from {player}! On penalties it is {home} {kicks} {away}."

shoot_out_missed:
  - "{player} does not score! {home} {kicks} {away} on penalties."
  - "No goal for {player}! In the shoot-out: {home} {kicks} {away}."
  - "{player} fails from the spot! On penalties it is {home} {kicks} {away}."

win:
  - "Full time: {team} beat {opponents} {lead}."
  - "It is all over, and {team} win {lead}."
  - "The final whistle! It ends {home} {score} {away}."

shoot_out_win:
  - "It is all over! {team} win {tally} on penalties."
  - "Full time: {team} take the shoot-out {tally}."

# A shoot-out that would not end.
win_by_toss:
  - "Penalties cannot part them, and {team} win on the toss."
  - "The referee calls a halt: the toss gives it to {team}."

draw:
  - "Full time: {home} and {away} draw {score}."
  - "It is all over, and it ends level at {score}."
  - "The final whistle! Honours even at {score}."

# A coach stopped the match before its time.
ended_early:
  - "The match is {stopped|brought to an end} early, at {time}."
  - "That is all we will see: the match is called off at {time}."

# The program that plays {team} has failed.
forfeit:
  - "{team} cannot go on, and forfeit the match to {opponents}."
  - "It is all over at {time}: {team} forfeit, and {opponents} are the winners."

# Follows a win in which {team} conceded nothing.
clean_sheet:
  - "And a clean sheet {as well|to go with it}."
  - "{opponents} never found the net."

score:
  - "{home} {score} {away}."
  - "It is {home} {score} {away}."

leading:
  - "{leaders} lead {lead}."
  - "It is {lead} to {leaders}."
  - "{leaders} are {lead} {up|ahead}."

level:
  - "It is {score}."
  - "The sides are level at {score}."
  - "Nothing between them at {score}."

# --- Single words, for the blanks above. One that is not listed is read out as its key.
words:
  and: and
  # To tell namesakes apart.
  home: home
  away: away
  # For {role}.
  keeper: keeper
  defender: defender
  midfielder: midfielder
  forward: forward
  # For {tactic}.
  near_post_shot: the near-post shot
  far_post_shot: the far-post shot
  forward_pass: the forward pass
  square_pass: the square pass
  back_pass: the pass back
  through_ball: the through ball
  wall_pass: the pass off the wall
  lob: the lob
  run_at_goal: running at goal
  carry_across: carrying it across
  turn_back: turning back
  feint: the feint
  shield: shielding the ball
  clear: the clearance
  find_space: drifting into space
  come_short: coming short
  run_in_behind: the run in behind
  overlap: the overlap
  give_and_go: the give-and-go
  attack_the_far_post: the far-post run
  get_in_the_box: getting into the box
  keep_station: keeping station
  push_on: pushing on
  sit_deep: sitting deep
  hold_position: holding position
  step_up: stepping up
  drop_off: dropping off
  tackle: going in for the tackle
  harry: harrying the ball
  stand_off: standing off
  jockey: jockeying
  mark_tight: tight marking
  cut_the_lane: cutting the passing lane
  cover: dropping off to cover
  stay_on_the_line: staying on the line
  narrow_the_angle: narrowing the angle
  rush_out: rushing out
  # For {situation}, after "when".
  free_at_the_back: free at the back
  pressed_at_the_back: pressed at the back
  free_in_midfield: free in midfield
  pressed_in_midfield: pressed in midfield
  free_on_the_wing: free on the wing
  pressed_on_the_wing: pressed on the wing
  free_in_range: free in shooting range
  pressed_in_range: pressed in shooting range
  free_near_goal: free near goal
  pressed_near_goal: pressed near goal
  taking_a_set_piece: taking a set piece
  supporting_the_build_up: supporting the build-up
  supporting_an_attack: supporting an attack
  leading_the_line: leading the line
  backing_up_an_attack: backing up an attack
  closing_down_upfield: closing down upfield
  closing_down_in_midfield: closing down in midfield
  closing_down_near_goal: closing down near goal
  marking_upfield: marking upfield
  marking_in_midfield: marking in midfield
  marking_near_goal: marking near goal
  defending_from_the_front: defending from the front
  holding_the_line: holding the line
  playing_out_from_goal: playing out from goal
  facing_an_attack: facing an attack
  facing_a_wide_attack: facing an attack from wide
  one_on_one: one on one
