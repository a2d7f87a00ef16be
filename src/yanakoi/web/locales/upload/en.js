export default {
  "upload.about": "The file is kept on this server, and only those who have its link can see it.",
  "upload.choose": "Choose a file, or drop it here",
  "upload.kinds": "A yanakoi record or a KoiKoi-AI game, up to 5 MB",
  "upload.reading": "Reading the file…",
  "upload.new-deal": "The file stops between two rounds, so the next round has been given a new deal.",
  "upload.earlier": "Opened before",
  "error.record-too-large": "The file is over 5 MB, far more than any game needs.",
  "error.too-many-records": "You have uploaded all that is allowed for one day.",
};
