"""Questions with known answers: whose they are, or their writing; then asking and grading."""
