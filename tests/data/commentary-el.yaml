replace: true
new_role:
  - "{time}, {team}: ο {player} παίζει {role}."
words:
  forward: επιθετικός
