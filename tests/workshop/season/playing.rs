//! Seasons that go as they should.

use std::sync::Arc;

use touchline::competition::season::{Kind, Plan, Season, Sparring, Terms, Unfit};
use touchline::competition::{Points, Seeding, attribute_points, guests};
use touchline::formats::{read_team, write_team};
use touchline::jobs::{Dealer, Schedule};
use touchline::matchday::{Coach, Suspended};
use touchline::model::{Attributes, PerSide, Period, Side, Slider, Team};
use touchline::replay::Recorder;
use touchline::store::season::{SeasonFile, Simulation, Until};
use touchline::store::{Key, Store};

use super::{ID, create, finish, matches_learned, plan, simulate};

#[test]
fn a_league_is_played_to_its_end_and_every_match_can_be_watched() {
    let store = Store::in_memory();
    let points = Points { win: 5, draw: 2 };
    simulate(create(&store, plan(Kind::League(points), 3, 40)), Until::Over);

    let file = SeasonFile::open(&store, ID).unwrap();
    let (season, table) = (file.season(), file.season().table().unwrap());
    assert!(season.is_over() && season.results().len() == 6);
    assert!(table.iter().all(|row| row.played() == 4 && row.points == 5 * row.won + 2 * row.drawn));
    assert_eq!(season.champions()[0], table[0].team);
    let mut scored = 0;
    for (number, result) in season.results().iter().enumerate() {
        let replay = file.recording(number).unwrap().unwrap();
        assert_eq!(replay.summary().score, result.goals);
        assert_eq!(replay.report().unwrap().winner, result.winner());
        assert_eq!(replay.teams(), &result.teams.map(|club| season.team(club).clone()));
        scored +=
            replay.report().unwrap().goals.iter().filter(|goal| !goal.own_goal).count() as u32;
    }
    let scorers = season.top_scorers();
    assert!(scored > 0 && scorers.iter().map(|scorer| scorer.goals).sum::<u32>() == scored);

    // Four fixtures each, and a practice match before each of the last five weeks.
    assert!((0..3).all(|club| matches_learned(&file, club) == 4 + 5));
    let careers = file.club_file(0).read().unwrap().experience.players;
    assert_eq!(careers.values().map(|career| career.form.len()).max(), Some(4));
    assert_eq!(store.list("experience", "json").unwrap(), []);
}

#[test]
fn a_cup_ends_the_same_on_threads_as_week_by_week_from_its_file() {
    let (threaded, weekly) = (Store::in_memory(), Store::in_memory());
    let mut dealer =
        Dealer::new(Simulation::new(create(&threaded, plan(Kind::Cup, 5, 10)), Until::Over));
    while dealer.collect() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    let progress = dealer.job().extent();
    assert_eq!(progress.played, progress.most);
    let at_once = dealer.into_job().end().0;

    let mut file = create(&weekly, plan(Kind::Cup, 5, 10));
    while let Some((_, week)) = file.season().week_of(file.season().results().len()) {
        simulate(file, Until::Played(week.end));
        file = SeasonFile::open(&weekly, ID).unwrap();
        assert_eq!(file.season().results().len(), week.end);
    }
    let season = file.season();
    assert_eq!(season.results(), at_once.season().results());
    assert!(season.champions().len() == 1 && season.places().iter().all(Option::is_some));
}

#[test]
fn a_coached_short_match_that_is_left_and_resumed_keeps_its_format_and_counts_once() {
    let store = Store::in_memory();
    let mut plan = plan(Kind::USUAL_LEAGUE, 2, 300);
    plan.terms.is_short = true;
    for (team, level) in plan.teams.iter_mut().zip([99, 1]) {
        Arc::make_mut(team)
            .players
            .iter_mut()
            .for_each(|player| player.attributes = Attributes::all(level));
    }
    let mut file = create(&store, plan);
    let mut matchday = file.coach_next().unwrap();
    let own = file.season().fixtures()[0].side_of(file.season().own()).unwrap();
    assert_eq!(
        matchday.coaches(),
        PerSide::from_fn(|side| if side == own { Coach::Human } else { Coach::Assistant })
    );
    let mut recorder = Recorder::new(matchday.game());
    while matchday.game().state().score[own] < 4 {
        matchday.step();
        recorder.record(matchday.game(), matchday.events());
    }
    assert_eq!(matchday.game().state().period, Period::SecondHalf);
    store.write(&file.unfinished_key(0), &Suspended::new(&matchday, &recorder).to_bytes()).unwrap();

    let mut file = simulate(file, Until::Over);
    assert!(file.season().results().is_empty(), "a match under way is never simulated afresh");
    let (mut other_copy, suspended) = (file.clone(), file.unfinished().unwrap().unwrap());
    let mut stopped = suspended.clone().resume().0;
    stopped.end_early();
    assert!(file.enter(&stopped, &[]).is_err());

    assert!(finish(&mut file, suspended.clone().resume().0));
    assert!(!finish(&mut other_copy, suspended.resume().0));
    let results = other_copy.season().results();
    assert_eq!((results.len(), results[0].goals[own], results[0].goals[own.other()]), (1, 6, 0));
    assert!(!file.is_under_way(0) && matches_learned(&file, 0) == 1);
}

#[test]
fn practice_is_done_once_before_a_kick_off_and_against_whom_the_coach_says() {
    let mut plan = plan(Kind::USUAL_LEAGUE, 4, 5);
    plan.terms.practice = 3;
    let file = simulate(create(&Store::in_memory(), plan), Until::KickOff(2));
    let file = simulate(file, Until::KickOff(2));
    assert!(
        file.season().results().len() == 2 && (0..4).all(|club| matches_learned(&file, club) == 4)
    );

    let mut season = Season::clone(file.season());
    let own = season.own();
    let opponents = |season: &Season| {
        let name = |nth| season.practice(1, own, nth, Default::default()).report().away.name;
        (0..3).map(name).collect::<std::collections::BTreeSet<_>>()
    };
    assert!(opponents(&season).len() == 3 && !opponents(&season).contains(&season.team(own).name));
    season.sparring = Sparring::NextOpponent;
    let next = season.fixtures()[season.next_for(own).unwrap()];
    let rival = next.teams[next.side_of(own).unwrap().other()].unwrap();
    assert_eq!(opponents(&season), [season.team(rival).name.clone()].into());
}

#[test]
fn edits_to_a_team_file_count_but_the_cap_holds() {
    let (store, mut plan) = (Store::in_memory(), plan(Kind::Cup, 2, 5));
    plan.terms.cap = plan.teams.iter().map(|team| attribute_points(team)).max();
    let mut edited = Team::clone(&plan.teams[0]);
    let mut file = create(&store, plan);
    let own = file.season().own();
    let mut follow = |known: &[Team]| {
        let known: Vec<_> = known.iter().cloned().map(Arc::new).collect();
        let changed = file.amend(|season| season.follow(&known)).unwrap();
        file = SeasonFile::open(&store, ID).unwrap();
        (changed, Team::clone(file.season().team(own)))
    };
    assert_eq!(follow(&[]), (vec![], edited.clone()));
    (edited.tactics[Slider::Line], edited.name) = (99, "Renamed".to_owned());
    assert_eq!(follow(&[edited.clone()]), (vec![own], edited.clone()));

    let mut doped = edited.clone();
    doped.players.iter_mut().for_each(|player| player.attributes = Attributes::all(100));
    (doped.tactics[Slider::Line], edited.tactics[Slider::Line]) = (1, 1);
    assert_eq!(follow(&[doped.clone()]), (vec![own], edited.clone()));
    assert_eq!(follow(&[doped.clone()]), (vec![], edited.clone()));

    assert!(!file.amend(|season| season.pick(doped.clone().into())).unwrap());
    edited.starters.swap(0, 1);
    assert!(file.amend(|season| season.pick(edited.clone().into())).unwrap());
    file.amend(|season| season.follow(&[doped.into()])).unwrap();
    let side = file.season().fixtures()[0].side_of(own).unwrap();
    assert_eq!(*file.coach_next().unwrap().game().squad(side).team, edited);
}

#[test]
fn when_room_runs_out_other_clubs_oldest_recordings_go_first() {
    let store = Store::in_memory();
    let mut file = simulate(create(&store, plan(Kind::USUAL_LEAGUE, 4, 5)), Until::Over);
    file.room_for_recordings = file.archive().unwrap().bytes() * 7 / 10;
    file.refresh().unwrap();
    let (archive, season) = (file.archive().unwrap(), file.season());
    let is_own = |&number: &usize| season.fixtures()[number].side_of(season.own()).is_some();
    let (own, others): (Vec<_>, Vec<_>) = (0..12).partition(is_own);
    let kept: Vec<bool> = others.iter().map(|&number| archive.has(number)).collect();
    assert!(
        archive.bytes() <= file.room_for_recordings
            && own.iter().all(|&number| archive.has(number))
    );
    assert!(
        kept.is_sorted() && !kept[0] && kept[5] && file.recording(others[0]).unwrap().is_none()
    );
}

#[test]
fn seasons_are_listed_and_deleted_apart() {
    let store = Store::in_memory();
    let files = [(); 2].map(|()| simulate(create(&store, plan(Kind::Cup, 2, 5)), Until::Played(1)));
    assert_eq!(SeasonFile::list(&store).unwrap(), [ID + 1, ID]);
    SeasonFile::delete(&store, ID).unwrap();
    assert_eq!(SeasonFile::list(&store).unwrap(), [ID + 1]);
    assert!(files[1].recording(0).unwrap().is_some() && matches_learned(&files[1], 0) == 1);
    let mut deleted = files[0].clone();
    assert!(deleted.refresh().is_err() && deleted.amend(|season| season.name.push('!')).is_err());

    SeasonFile::delete(&store, ID + 1).unwrap();
    for folder in ["", "/spare", "/experience", "/experience/spare", "/recordings"] {
        let left = |extension| store.list(&format!("seasons{folder}"), extension).unwrap();
        assert_eq!([left("json"), left("replay")].concat(), [] as [Key; 0]);
    }
}

#[test]
fn an_unfit_plan_is_refused() {
    let refusal = |change: fn(&mut Plan)| {
        let mut plan = plan(Kind::USUAL_LEAGUE, 3, 5);
        change(&mut plan);
        Season::draw(plan, Seeding::Lot).err().unwrap()
    };
    assert_eq!(refusal(|plan| plan.teams.truncate(1)), Unfit::Size(Kind::USUAL_LEAGUE));
    assert_eq!(refusal(|plan| plan.own = 3), Unfit::NoOwnClub);
    assert_eq!(
        refusal(|plan| plan.teams[2] = plan.teams[0].clone()),
        Unfit::Twice("Alder Bay United".into())
    );
    assert_eq!(
        refusal(|plan| plan.terms.kind = Kind::League(Points { win: 1, draw: 2 })),
        Unfit::Points
    );
    assert_eq!(refusal(|plan| plan.terms.practice = Terms::MOST_PRACTICE + 1), Unfit::Practice);
    assert!(matches!(refusal(|plan| plan.terms.cap = Some(100)), Unfit::OverCap { cap: 100, .. }));
    assert_eq!([4, 5].map(Kind::suggested_for), [Kind::USUAL_LEAGUE, Kind::Cup]);
}

#[test]
fn guests_are_sound_clubs_that_fit_a_cap() {
    let teams = guests(64, Some(2750));
    assert_eq!((teams.len(), &teams[..3]), (64, &guests(3, Some(2750))[..]));
    for team in &teams {
        assert!((2600..=2750).contains(&attribute_points(team)), "{}", attribute_points(team));
        assert_eq!(&read_team("guest", write_team(team).as_bytes()).unwrap(), team);
    }
    let season = Season::draw(plan(Kind::Cup, 64, 5), Seeding::Lot).unwrap();
    assert_eq!((season.fixtures().len(), season.weeks().len()), (127, 18));
    assert_eq!(season.fixtures()[126].teams[Side::Home], None);
}
