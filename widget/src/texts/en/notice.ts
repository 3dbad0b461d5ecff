// The server's own page for a link that fails. It must do without the core, and takes plain texts only.
export default {
  noPage: "This page cannot be shown",
  noPayment: "This payment link cannot be opened",
  tryAgain: "Please try again in a few minutes.",
  toBookingPage: "Go to the hotel's booking page",
};
