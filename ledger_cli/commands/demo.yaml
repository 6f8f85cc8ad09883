# The demo's script. `reply` and `manager` stand in for the two models.
- title: First chat
  turns:
    - point: The profile fills in.
      user: Hi, I'm Mina, a data analyst. I like green tea.
      reply: Nice to meet you, Mina!
      manager: >-
        [{"quote": "I'm Mina", "field": "user_name", "value": "Mina"},
        {"quote": "a data analyst", "field": "user_role", "value": "data analyst"},
        {"quote": "I like green tea", "field": "preferences", "value": "likes green tea"}]
    - point: The model overwrites her first liking, inside a code fence. The merge keeps both.
      user: I also love rock climbing.
      reply: That sounds like fun.
      manager: '```json {"user_name": "", "user_role": "", "preferences": "likes rock climbing"} ```'
    - point: The model's summary drops the booking code.
      user: I booked a hotel in Lisbon for the conference. The booking code is QX-4417.
      reply: Enjoy Lisbon!
      manager: '[{"quote": "booked a hotel in Lisbon", "fact": "Booked a hotel in Lisbon"}]'
    - point: An invented change is refused.
      user: What is the capital of Peru?
      reply: Lima.
      manager: '[{"quote": "I am John Doe", "field": "user_name", "value": "John Doe"}]'
- title: Second chat, after the plugin has restarted
  turns:
    - point: The dropped detail comes back from the raw turn.
      user: What was my hotel booking code?
      reply: You told me earlier that it is QX-4417.
      manager: NONE
      show_context: true
      show_profile: true
    - point: A contradiction replaces the old value.
      user: From today I'm an astronaut.
      reply: Congratulations!
      manager: '[{"quote": "an astronaut", "field": "user_role", "value": "astronaut"}]'
    - point: And a joke is undone.
      user: That was a joke.
      reply: You had me for a moment.
      manager: '[{"quote": "a joke", "undo": true}]'
    - point: Code, and not the model, tells her what was forgotten.
      user: Please forget that I like green tea.
      reply: Of course.
      manager: '[{"quote": "forget that I like green tea", "forget": ["green tea"]}]'
