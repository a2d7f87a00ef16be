export default {
  "upload.about": "El fitxer es desa en aquest servidor i només el veu qui en tingui l’enllaç.",
  "upload.choose": "Tria un fitxer o deixa’l anar aquí",
  "upload.kinds": "Un registre de yanakoi o una partida de KoiKoi-AI, de fins a 5 MB",
  "upload.reading": "S’està llegint el fitxer…",
  "upload.new-deal": "El fitxer s’acaba entre dues rondes, així que la següent té un repartiment nou.",
  "upload.earlier": "Oberts abans",
  "error.record-too-large": "El fitxer supera els 5 MB, molt més del que ocupa una partida.",
  "error.too-many-records": "Has pujat tot el que es permet en un dia.",
};
