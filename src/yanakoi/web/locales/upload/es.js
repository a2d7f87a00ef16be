export default {
  "upload.about": "El archivo se guarda en este servidor y solo lo ve quien tenga su enlace.",
  "upload.choose": "Elige un archivo o suéltalo aquí",
  "upload.kinds": "Un registro de yanakoi o una partida de KoiKoi-AI, de hasta 5 MB",
  "upload.reading": "Leyendo el archivo…",
  "upload.new-deal": "El archivo termina entre dos rondas, así que la siguiente tiene un reparto nuevo.",
  "upload.earlier": "Abiertos antes",
  "error.record-too-large": "El archivo supera los 5 MB, mucho más de lo que ocupa una partida.",
  "error.too-many-records": "Has subido todo lo permitido en un día.",
};
