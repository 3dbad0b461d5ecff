// The server's own page for a link that fails. It must do without the core, and takes plain texts only.
export default {
  noPage: "This page cannot be shown",
  noPayment: "This payment link cannot be opened",
  wrongAddress: "There is nothing at this address. Please check it for a typing mistake.",
  tryAgain: "Please try again in a few minutes.",
  toBookingPage: "Go to the hotel's booking page",
};
