# German. en.yaml explains the keys.

words:
  right: wahr
  wrong: falsch
