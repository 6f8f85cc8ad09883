# French. en.yaml explains the keys.

words:
  right: vrai
  wrong: faux
