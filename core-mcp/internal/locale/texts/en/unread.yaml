unread:
  # The concierge's rules read English and Spanish. This is for a guest who writes another language.
  told: I am sorry, in this chat I only understand English and Spanish, so I have done nothing with your message.
  page: You can search, book, change and cancel {with .site}at {.}{else}on the booking page.{end}
  emergency: In an emergency, call the local emergency number.
  # The lists are not translated word by word. Frequent words of a guest's messages that English and Spanish lack; months and weekdays are added.
  common: >-
    the i im id ill ive we were weve you your my our is are am be was it its this that these and or but to from for of in on at with without have has do
    does dont can cant could would will want like need please thanks thank hello hi hey yes yeah yep sure what whats when where which who how much many
    there any some not just only actually instead make change book booking reservation room rooms night nights day days week weekend adult adults child
    children kid kids people person name phone number today tomorrow tonight next until good great fine right correct breakfast price cheapest cheaper agree
    go ahead take one two three four five first second third last sorry wait stop help cancel leaving arriving stay staying near eat weather complaint speak
    talk someone us about nope confirm wrong why again later maybe think
  # Frequent words that English or Spanish has too, and that so prove nothing.
  shared: a no me hotel
  # Phrases that tell of danger and are not English or Spanish as well, and words that do when they stand alone.
  danger: emergency, ambulance, on fire, smell of gas, not breathing, unconscious, heart attack, bleeding
  cries: help fire
  # A message with one of these may hold a name, and is shown to no model.
  naming: my name, i am called
  # A model's answer with one of these is not shown: it may claim a booking, a price or a deed. * stands for any letters.
  unsafe: book*, reserv*, confirm*, cancel*, price*, cost*, pay*, free, discount*, sent
