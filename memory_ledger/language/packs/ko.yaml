# Korean. en.yaml and ja.yaml explain the keys.

patterns:
  forget: [잊어|지워|삭제]
  undo: [농담]
  asks_when: [언제]
  framing: [사용자]
