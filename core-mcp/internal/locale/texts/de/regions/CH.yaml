respell:
  ß: ss
