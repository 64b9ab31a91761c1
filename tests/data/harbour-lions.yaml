name: Harbour Lions
kit: {shirt: navy, shorts: "#ffffff"}
formation: 1-2-1            # 2-2 (default), 1-2-1, 3-1, 1-1-2, or your own spots
tactics:                    # sliders run from 1 to 100, default 50
  pressing: 70
  line: 55
  shoot_on_sight: 45
  marking: man              # or zone
auto_subs: true
learning: false
players:
  - {number: 1, name: Inês Duarte, role: keeper, keeping: 72}
  - {number: 4, name: Tomas Berg, role: defender, tackling: 68}
  - {number: 7, name: Mina Sato, role: midfielder, passing: 75, vision: 70}
  - {number: 8, name: Olek Marek, role: midfielder}
  - {number: 9, name: Kofi Mensah, role: forward, pace: 80, shooting: 74}
  - {number: 12, name: Lea Roux, role: forward}
plans:
  - when: {minute: 7, score: behind}
    tactics: {pressing: 90}
  - when: {minute: 5}
    substitute: {out: 9, in: 12}
