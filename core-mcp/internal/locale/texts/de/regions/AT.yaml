months: Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
