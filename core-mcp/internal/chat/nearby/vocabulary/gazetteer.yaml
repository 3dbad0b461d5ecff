# Any name can be a location. These are the ones that are recognised even in lower
# case and with no "in" or "near" before them, as in "pizza chicago".
cities: >-
  new york city, nyc, manhattan, brooklyn, los angeles, san francisco, san diego, seattle, chicago, boston, miami, austin, dallas,
  houston, denver, atlanta, las vegas, new orleans, philadelphia, phoenix, nashville, orlando, honolulu, salt lake city, toronto,
  montreal, vancouver, mexico city, cancun, bogota, lima, buenos aires, rio de janeiro, sao paulo, london, edinburgh, dublin, paris,
  amsterdam, brussels, berlin, munich, vienna, prague, zurich, rome, milan, venice, madrid, barcelona, seville, sevilla, lisbon,
  athens, istanbul, dubai, cairo, cape town, mumbai, bangkok, singapore, hong kong, shanghai, beijing, seoul, tokyo, sydney

# ISO 3166 codes, as in the hotel file's country.
countries:
  US: usa, united states, estados unidos
  CA: canada
  MX: mexico
  GB: uk, united kingdom, england, scotland, wales
  IE: ireland
  ES: spain, españa
  PT: portugal
  FR: france, francia
  DE: germany, alemania
  AT: austria
  CH: switzerland, suiza
  IT: italy, italia
  GR: greece, grecia
  AR: argentina
  CL: chile
  CO: colombia
  PE: peru
  CR: costa rica
  BR: brazil, brasil
  AU: australia
  NZ: new zealand
  JP: japan

states: {
  AL: Alabama, AK: Alaska, AZ: Arizona, AR: Arkansas, CA: California, CO: Colorado, CT: Connecticut, DE: Delaware,
  FL: Florida, GA: Georgia, HI: Hawaii, ID: Idaho, IL: Illinois, IN: Indiana, IA: Iowa, KS: Kansas, KY: Kentucky,
  LA: Louisiana, ME: Maine, MD: Maryland, MA: Massachusetts, MI: Michigan, MN: Minnesota, MS: Mississippi, MO: Missouri,
  MT: Montana, NE: Nebraska, NV: Nevada, NH: New Hampshire, NJ: New Jersey, NM: New Mexico, NY: New York,
  NC: North Carolina, ND: North Dakota, OH: Ohio, OK: Oklahoma, OR: Oregon, PA: Pennsylvania, RI: Rhode Island,
  SC: South Carolina, SD: South Dakota, TN: Tennessee, TX: Texas, UT: Utah, VT: Vermont, VA: Virginia, WA: Washington,
  WV: West Virginia, WI: Wisconsin, WY: Wyoming, DC: District of Columbia, AS: American Samoa, GU: Guam,
  MP: Northern Mariana Islands, PR: Puerto Rico, VI: Virgin Islands, FM: Federated States of Micronesia,
  MH: Marshall Islands, PW: Palau
}

# Names that several well-known places share, and where those are.
ambiguous:
  Portland: Oregon, Maine
  Springfield: Illinois, Massachusetts, Missouri
  Columbus: Ohio, Georgia
  Kansas City: Missouri, Kansas
  Charleston: South Carolina, West Virginia
  Richmond: Virginia, California, England
  Arlington: Virginia, Texas
  Aurora: Colorado, Illinois
  Salem: Oregon, Massachusetts
  Rochester: New York, Minnesota
  Glendale: Arizona, California
  Cambridge: Massachusetts, England
  Birmingham: Alabama, England
  Manchester: England, New Hampshire
  Perth: Australia, Scotland
  San Jose: California, Costa Rica
  Córdoba: Spain, Argentina
  Santiago: Chile, Spain
  Cartagena: Colombia, Spain
  Mérida: Mexico, Spain
