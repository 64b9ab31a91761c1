//! Whether the recording bears a line out, worked out afresh from its events and frames.

use touchline::commentary::{Blank, Line, Topic};
use touchline::model::*;
use touchline::replay::Replay;

use {EventKind as E, Topic as T};

pub struct Witness<'a> {
    replay: &'a Replay,
    line: &'a Line,
    frame: Frame,
}

impl<'a> Witness<'a> {
    pub fn new(replay: &'a Replay, line: &'a Line) -> Witness<'a> {
        Witness { replay, line, frame: replay.frame(line.tick) }
    }

    pub fn confirms(&self, topic: Topic) -> bool {
        let (frame, side) = (&self.frame, self.line.remark.side);
        let shots = |side| {
            self.count(|kind| matches!(kind, E::Shot { player, .. } if Some(player.side) == side))
        };
        let energy = Post::all()
            .find(|&post| self.is_by(frame.player_at(post)))
            .map_or(1.0, |post| frame.players[post].energy);
        match topic {
            T::Score => true,
            T::Leading => frame.score.leader().is_some(),
            T::Level => frame.score.leader().is_none(),
            T::TimeCheck => frame.clock >= ticks(120.0) && seconds(frame.clock) % 60.0 < 15.0,
            T::LastMinute => frame.period == Period::SecondHalf && self.seconds_left() < 60.0,
            T::Tiring => energy < 0.5,
            T::Exhausted => energy < 0.2,
            T::MoreShots => {
                let (ours, theirs) = (shots(side), shots(side.map(Side::other)));
                ours > 2 * theirs
                    && self.gives(Blank::Count, ours)
                    && self.gives(Blank::Against, theirs)
            }
            T::Learned => self.recent(12.5).iter().any(|event| {
                let key = |name: String| name.to_lowercase().replace(' ', "_");
                matches!(event.kind, E::Learned { player, situation, tactic } if self.is_by(player)
                    && self.gives(Blank::Tactic, key(tactic.to_string()))
                    && self.gives(Blank::Situation, key(situation.to_string())))
            }),
            _ => self.recent(TICK).iter().any(|event| self.shows(topic, event.kind)),
        }
    }

    /// Whether one of the tick's events is what the topic tells of.
    fn shows(&self, topic: Topic, kind: EventKind) -> bool {
        let (period, score) = (self.frame.period, self.frame.score);
        let is_about = |side| self.line.remark.side == Some(side);
        match (topic, kind) {
            (_, E::Goal { side, scorer, assist, .. }) => {
                is_about(side) && self.is_by(scorer) && self.goal(topic, side, scorer, assist)
            }
            (_, E::PassCompleted { pass, receiver, .. }) => {
                self.names(pass.from, receiver) && self.pass(topic, pass, receiver)
            }
            (_, E::Shot { player, chance }) => {
                let kind_fits = match topic {
                    T::CloseShot => chance.distance < 2.0,
                    T::LongShot => chance.distance > 4.0,
                    T::FirstTimeShot => chance.first_time,
                    _ => topic == T::Shot,
                };
                kind_fits
                    && self.shooter() == Some(player)
                    && self.is_by(player)
                    && self.has_range()
            }
            (T::OffTarget, E::Rebound { surface: Surface::Wall, .. })
            | (T::HitsPost, E::Rebound { surface: Surface::Post, .. })
            | (T::HitsBar, E::Rebound { surface: Surface::Bar, .. }) => {
                self.shooter().is_some_and(|shooter| self.is_by(shooter))
            }
            (T::Woodwork, E::Rebound { surface: Surface::Post | Surface::Bar, .. }) => true,
            (T::SaveHeld, E::Save { keeper: player, shooter: other, held: true })
            | (T::SaveParried, E::Save { keeper: player, shooter: other, held: false })
            | (T::Block, E::Block { player, shooter: other })
            | (T::Tackle, E::Turnover { player, from: other, how: Turnover::Tackle, .. })
            | (
                T::Interception,
                E::Turnover { player, from: other, how: Turnover::Interception, .. },
            )
            | (T::Recovery, E::Turnover { player, from: other, how: Turnover::Recovery, .. })
            | (T::Pushing, E::Offence { player, offence: Offence::Pushing, victim: Some(other) }) => {
                self.names(player, other)
            }
            (T::BusyKeeper, E::Save { keeper, .. }) => {
                let saves =
                    self.count(|kind| matches!(kind, E::Save { keeper: k, .. } if k == keeper));
                saves > 1 && self.gives(Blank::Count, saves)
            }
            (T::Dribble, E::Kick { intent: Intent::Touch, .. }) => {
                let kicks = self.kinds().filter(|kind| matches!(kind, E::Kick { .. }));
                kicks.take(4).all(|kick| kick.players().all(|player| self.is_by(player)))
            }
            (T::Catch, E::Catch { keeper: player })
            | (T::Feint, E::Kick { player, intent: Intent::Feint, .. })
            | (T::Clearance, E::Kick { player, intent: Intent::Clearance, .. })
            | (T::MissedTackle, E::Miss { player, intent: Intent::Tackle })
            | (T::ShootOutScored, E::ShootOutKick { taker: player, scored: true, .. })
            | (T::ShootOutMissed, E::ShootOutKick { taker: player, scored: false, .. }) => {
                self.is_by(player)
            }
            (_, E::Offence { player, offence, .. }) => {
                let called = match offence {
                    Offence::Pushing => T::Foul,
                    Offence::Holding => T::Holding,
                    Offence::SecondDefenderInGoalArea | Offence::CrowdedPenaltyArea => T::Crowding,
                    Offence::KeeperDelay => T::KeeperDelay,
                    Offence::SecondAttackerInGoalArea => T::AttackerInGoalArea,
                    Offence::ChargingTheKeeper => T::ChargingTheKeeper,
                    Offence::BlockingTheKeeper => T::BlockingTheKeeper,
                };
                topic == called && self.is_by(player) && is_about(player.side.other())
            }
            (T::FreeBall, E::Awarded(Restart { kind: RestartKind::FreeBall, .. })) => true,
            (T::FreeKick, E::Awarded(Restart { kind: RestartKind::FreeKick, side, .. }))
            | (T::Penalty, E::Awarded(Restart { kind: RestartKind::Penalty, side, .. }))
            | (T::GoalKick, E::Awarded(Restart { kind: RestartKind::GoalKick, side, .. })) => {
                is_about(side)
            }
            (_, E::Whistle(Restart { kind: RestartKind::KickOff, side, .. })) => {
                let laws = &self.replay.rules().laws;
                let is_due = match topic {
                    T::KickOff => self.frame.clock == 0,
                    T::SecondHalf => self.frame.clock == ticks(laws.half),
                    T::GoldenGoalStarts => period == Period::GoldenGoal,
                    _ => topic == T::Restart && score != PerSide::default(),
                };
                is_due && is_about(side)
            }
            (T::HalfTime, E::Interval) => period == Period::FirstHalf,
            (T::ToGoldenGoal | T::ToShootOut, E::Interval) => {
                let next = self.replay.frame(self.line.tick + 1).period;
                next == if topic == T::ToShootOut { Period::ShootOut } else { Period::GoldenGoal }
            }
            (T::EndedEarly, E::EndedEarly) => true,
            (T::Draw, E::FullTime { winner: None }) => score.leader().is_none(),
            (_, E::FullTime { winner: Some(side) }) if is_about(side) => match topic {
                T::Win => score.leader() == Some(side),
                T::CleanSheet => score[side.other()] == 0,
                _ => topic == T::ShootOutWin && period == Period::ShootOut,
            },
            (_, E::Order { side, order }) => is_about(side) && self.order(topic, side, order),
            _ => false,
        }
    }

    fn goal(&self, topic: Topic, side: Side, scorer: PlayerId, assist: Option<PlayerId>) -> bool {
        let goals: Vec<_> = (self.past().rev())
            .filter_map(|event| match event.kind {
                E::Goal { side: by, scorer, score, .. } => {
                    let lead = i32::from(score[side]) - i32::from(score[side.other()]);
                    Some((by, scorer, lead, seconds(self.frame.clock - event.clock)))
                }
                _ => None,
            })
            .collect();
        let (lead, his) =
            (goals[0].2, goals.iter().filter(|g| (g.0, g.1) == (side, scorer)).count());
        let came_on = self.past().find(|event| {
            matches!(event.kind, E::Order { side: by, order: Order::Substitute { on, .. } }
                if (by, on) == (side, scorer.slot) && event.clock > 0)
        });
        let kicked_off = self.replay.frames_every(60).find(|frame| frame.clock > 0).unwrap();
        let is_a_substitute = kicked_off.players[side].iter().all(|man| man.slot != scorer.slot);
        match topic {
            _ if scorer.side != side => topic == T::OwnGoal,
            T::Opener => goals.len() == 1,
            T::Equaliser => lead == 0,
            T::TakesLead => lead == 1,
            T::ExtendsLead => lead > 1,
            T::PullsOneBack => lead < 0,
            T::GoldenGoal => self.frame.period == Period::GoldenGoal,
            T::Assist => assist.is_some_and(|assist| self.names(scorer, assist)),
            T::FromRange => self.shooter() == Some(scorer) && self.has_range(),
            T::FromTheSpot => {
                let mut steps =
                    self.kinds().filter(|kind| matches!(kind, E::Kick { .. } | E::Whistle(_)));
                matches!(steps.nth(1), Some(E::Whistle(given)) if given.kind == RestartKind::Penalty)
            }
            T::Brace => his == 2,
            T::HatTrick => his == 3,
            T::Haul => his > 3 && self.gives(Blank::Count, his),
            T::SubstituteScores => is_a_substitute,
            T::InstantImpact => {
                is_a_substitute
                    && came_on.is_some_and(|on| self.frame.clock <= on.clock + ticks(30.0))
            }
            T::Comeback => {
                let since_leading =
                    goals[1..].iter().map(|goal| goal.2).take_while(|&lead| lead <= 0);
                let worst = -since_leading.min().unwrap_or(0);
                lead >= 0 && worst >= 2 && self.gives(Blank::Deficit, worst)
            }
            T::LateGoal => self.frame.period == Period::SecondHalf && self.seconds_left() < 60.0,
            T::QuickReply => goals.get(1).is_some_and(|goal| goal.0 != side && goal.3 <= 30.01),
            _ => false,
        }
    }

    fn pass(&self, topic: Topic, pass: Pass, receiver: PlayerId) -> bool {
        let in_a_row: Vec<_> = (self.kinds())
            .take_while(|kind| !matches!(kind, E::Turnover { .. } | E::Whistle(_)))
            .filter_map(
                |kind| if let E::PassCompleted { pass, .. } = kind { Some(pass) } else { None },
            )
            .collect();
        match topic {
            _ if receiver != pass.to => topic == T::StrayPass,
            T::Lob => pass.style == PassStyle::Lob,
            T::ThroughBall => pass.style == PassStyle::Through,
            T::WallPass => (self.kinds().take_while(|&kind| kind != E::Pass(pass)))
                .any(|kind| matches!(kind, E::Rebound { surface: Surface::Wall, .. })),
            T::OneTwo => in_a_row.get(1).is_some_and(|first| first.from == receiver),
            T::PassingMove => self.gives(Blank::Count, in_a_row.len()),
            _ => topic == T::Pass,
        }
    }

    fn order(&self, topic: Topic, side: Side, order: Order) -> bool {
        let (remark, player) = (&self.line.remark, |slot| PlayerId { side, slot });
        match order {
            Order::Substitute { off, on } => {
                let mut swaps = remark.players.iter().zip(&remark.others);
                let expected = match (self.frame.clock, remark.players.len()) {
                    (0, _) => T::LineUpChange,
                    (_, 1) => T::Substitution,
                    _ => T::Substitutions,
                };
                topic == expected && swaps.any(|swap| swap == (&player(on), &player(off)))
            }
            Order::Role { slot, role: Role::Keeper } => {
                topic == T::NewKeeper && self.is_by(player(slot))
            }
            Order::Role { slot, role } => {
                topic == T::NewRole && self.is_by(player(slot)) && self.gives(Blank::Role, role)
            }
            Order::Formation(formation) => {
                formation.name().map_or(topic == T::OwnFormation, |name| {
                    topic == T::NewFormation && self.gives(Blank::Formation, name)
                })
            }
            Order::Marking(Marking::Man) => topic == T::ManMarking,
            Order::Marking(Marking::Zone) => topic == T::ZonalMarking,
            Order::TimeOut => topic == T::TimeOut,
            Order::Slider { slider, level } => {
                let mut levels = self.kinds().filter_map(|kind| match kind {
                    E::Order { side: by, order: Order::Slider { slider: moved, level } } => {
                        ((by, moved) == (side, slider)).then_some(level)
                    }
                    _ => None,
                });
                levels.find(|&given| given == level);
                let before = levels.next().unwrap_or(self.replay.teams()[side].tactics[slider]);
                let [less, more] = match slider {
                    Slider::Pressing => [T::PressLess, T::PressMore],
                    Slider::Line => [T::DeeperLine, T::HigherLine],
                    Slider::Width => [T::Narrower, T::Wider],
                    Slider::Tempo => [T::Slower, T::Quicker],
                    Slider::Directness => [T::LessDirect, T::MoreDirect],
                    Slider::ShootOnSight => [T::ShootLess, T::ShootMore],
                };
                (topic == less && level < before) || (topic == more && level > before)
            }
        }
    }

    fn past(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.replay.events_in(0..self.line.tick).iter()
    }

    /// The latest first.
    fn kinds(&self) -> impl Iterator<Item = EventKind> {
        self.past().rev().map(|event| event.kind)
    }

    fn recent(&self, seconds: f32) -> &[Event] {
        self.replay.events_in(self.line.tick.saturating_sub(ticks(seconds))..self.line.tick)
    }

    fn count(&self, is_one: impl Fn(EventKind) -> bool) -> usize {
        self.kinds().filter(|&kind| is_one(kind)).count()
    }

    /// Whoever kicked last, if it was a shot.
    fn shooter(&self) -> Option<PlayerId> {
        match self.kinds().find(|kind| matches!(kind, E::Kick { .. }))? {
            E::Kick { player, intent: Intent::Shot, .. } => Some(player),
            _ => None,
        }
    }

    /// Whether the metres are those of the last shot.
    fn has_range(&self) -> bool {
        let shot = self.kinds().find(|kind| matches!(kind, E::Shot { .. }));
        let Some(E::Shot { player, chance }) = shot else { return false };
        let goal =
            self.replay.rules().pitch.goal_centre(self.frame.period.attack_sign(player.side));
        let said: f32 = self.line.remark.details[&Blank::Metres].parse().unwrap();
        (said - chance.at.distance(goal)).abs() <= 0.51
    }

    fn seconds_left(&self) -> f32 {
        2.0 * self.replay.rules().laws.half - seconds(self.frame.clock)
    }

    fn is_by(&self, player: PlayerId) -> bool {
        self.line.remark.players == [player]
    }

    fn names(&self, player: PlayerId, other: PlayerId) -> bool {
        self.is_by(player) && self.line.remark.others == [other]
    }

    fn gives(&self, blank: Blank, detail: impl ToString) -> bool {
        self.line.remark.details.get(&blank) == Some(&detail.to_string())
    }
}
