date:
  mail: "{.weekday}, {.month} {.day}, {.year}"
  abbreviated: '{printf "%.3s" .month} {.day}, {.year}'
  yearly: "{.month} {.day}"
