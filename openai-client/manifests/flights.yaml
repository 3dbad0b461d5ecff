# Puts the adapter in front of Navifare's flight price server:
#
#   gauvendi-adapter --manifest flights.yaml --core navifare-mcp/dist/index.js
#
# Tested against a stand-in with that server's reply shapes, never against the server itself.
name: navifare-flights

children:
  flights:
    # Add any variable that your copy of the server reads.
    env: [PATH, NAVIFARE_API_BASE_URL]
    showErrors: true

widgets:
  flight-results:
    description: Flight prices from several booking sites

tools:
  search_flights:
    widget: flight-results
    invoking: Searching for flights...
    invoked: Found flight prices!
    # The server polls for up to 90 seconds before it answers.
    timeout: 2m
    limits: [searches]
    result: &prices
      unwrap: searchResult
      errorField: error
      copyToMeta: rawApiResponse
      summary: |-
        Search {{.request_id}} is {{or .status "NEW"}}, with {{or .totalResults 0}} prices.
        {{- range .results}}
        {{.rank}}. {{.price}} at {{.website}} ({{.fareType}})
        {{- if eq (printf "%.8s" .bookingUrl) "https://"}} {{.bookingUrl}}{{end}}
        {{- end}}
        {{- if ne (or .status "NEW") "COMPLETED"}}
        Call get_session_results with this request_id for more.
        {{- end}}
  submit_session:
    widget: flight-results
    invoking: Starting the search...
    invoked: The search has started
    limits: [searches]
    result: *prices
  get_session_results:
    widget: flight-results
    invoking: Fetching the latest prices...
    invoked: Here are the latest prices
    readOnly: true
    result: *prices

limits:
  searches: { perUser: 10, every: 1m }
