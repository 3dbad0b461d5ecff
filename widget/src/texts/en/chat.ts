// The concierge's page.
import base from "./base";

export default {
  ...base,
  title: "Concierge",
  // The concierge books only in English and Spanish, and an opener is sent to it. For another language follow de/chat.ts here.
  welcome: "Hello! I can book you a room, or answer questions about the hotel and what is nearby.",
  // A function, since languages differ in how many they have.
  openers: (): string[] => ["Book a room", "See the rooms", "Where to eat?"],
  bookingPage: "Go to the booking page",
  conversation: "Conversation",
  you: "You:",
  concierge: "Concierge:",
  writing: "Writing…",
  message: "Your message",
  send: "Send",
  restart: "New chat",
  quickReplies: "Quick replies",
  progress: "Booking progress",
  steps: { dates: "Dates", guests: "Guests", room_type: "Room", personal_data: "Details", confirmation: "Confirm" },
  done: "done",
  human: "To speak to someone at the hotel:",
  gone: "That conversation is no longer stored. Send your message again to start a new one.",
  openForm: "Use a form instead",
  form: "Your details",
  formSent: "These are my details.",
  submit: "Send details",
  closeForm: "Close",
  required: "Please fill this in.",
  lastName: "Surname",
  document: "ID or passport number",
  gender: "Gender",
  genders: { F: "Female", M: "Male", X: "Other" },
};
