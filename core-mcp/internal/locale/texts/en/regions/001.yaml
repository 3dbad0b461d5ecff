# English outside the United States
date:
  full: "{.weekday} {.day} {.month} {.year}"
  dayMonth: "{.day} {.month}"
  noYear: "{.weekday} {.day} {.month}"
  long: "{.day} {.month} {.year}"
