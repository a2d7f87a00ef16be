export default {
  "upload.about": "ファイルはこのサーバーに保存され、リンクを知っている人だけが見られます。",
  "upload.choose": "ファイルを選ぶか、ここにドロップ",
  "upload.kinds": "yanakoiの記録、またはKoiKoi-AIの対局ファイル（5 MBまで）",
  "upload.reading": "ファイルを読み込んでいます…",
  "upload.new-deal": "ファイルが回の区切りで終わっているため、次の回は新しく配りました。",
  "upload.earlier": "以前に開いた記録",
  "error.record-too-large": "ファイルが5 MBを超えています。対局の記録としては大きすぎます。",
  "error.too-many-records": "1日にアップロードできる上限に達しました。",
};
