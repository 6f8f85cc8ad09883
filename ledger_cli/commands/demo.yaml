# The demo's script. `reply` and `manager` stand in for the two models.
- title: First chat
  turns:
    - point: The profile fills in.
      user: Hi, I'm Mina, a data analyst. I like green tea.
      reply: Nice to meet you, Mina!
      manager: '{"profile": {"user_name": "Mina", "user_role": "data analyst", "preferences": "likes green tea"}}'
    - point: The model overwrites her first liking, inside a code fence. The merge keeps both.
      user: I also love rock climbing.
      reply: That sounds like fun.
      manager: '```json {"user_name": "", "user_role": "", "preferences": "likes rock climbing"} ```'
    - point: The model's summary drops the booking code.
      user: I booked a hotel in Lisbon for the conference. The booking code is QX-4417.
      reply: Enjoy Lisbon!
      manager: '{"facts": ["Booked a hotel in Lisbon"]}'
    - point: A damaging reply is refused.
      user: What is the capital of Peru?
      reply: Lima.
      manager: '{"profile": {"user_name": "John Doe"}, "ops": [{"op": "remove", "field": "preferences", "old": "green tea"}]}'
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
      manager: '{"profile": {"user_role": "astronaut"}}'
    - point: And a joke is undone.
      user: That was a joke.
      reply: You had me for a moment.
      manager: '{"ops": [{"op": "undo"}]}'
