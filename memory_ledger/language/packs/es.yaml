# Spanish. en.yaml explains the keys.

words:
  right: verdadero
  wrong: falso
