settings_ignored: {en: "The default settings are in use, because the saved ones cannot be read.\n{fault}", vi: "Không đọc được cài đặt đã lưu nên đang dùng cài đặt mặc định.\n{fault}"}
goes_on: {en: "The hand goes on, with {stock} in the nọc. To move: {name}.", vi: "Ván chưa xong: đến lượt {name}, nọc còn {stock} cây."}
analyze:
  mom: {en: "none: móm, as it stands", vi: "không có: để nguyên thế này là móm"}
  u_khan: {en: "none: if it was dealt so, it is ù khan", vi: "không có: nếu là bài vừa chia thì ù khan"}
  xoay: {en: "With more than one cạ, you can xoay.", vi: "Có từ hai cạ nên xoay được."}
  row:
    table: {en: On the table, vi: Trên bàn}
    melds: {en: Phỏm, vi: Phỏm}
    ca: {en: Cạ, vi: Cạ}
    bound: {en: Bound, vi: Bị trói}
    points: {en: Points, vi: Điểm}
    finish: {en: Best finish, vi: Hạ lợi nhất}
    offer: {en: The offer, vi: Cây vừa đánh}
check:
  unjudged:
    en: "Not worked out: {count} {count:answer|answers} that the coach judges. {why}"
    vi: "Chưa kiểm tra được {count} đáp án do huấn luyện viên chấm. {why}"
  shipped: {en: "There is no .yaml file in {path}, so the shipped content is checked.", vi: "Không có tệp .yaml nào trong {path} nên sẽ kiểm tra nội dung kèm sẵn."}
  checking: {en: "Checking {path}…", vi: "Đang kiểm tra {path}…"}
  clean: {en: "{files} {files:file|files} checked: no faults.", vi: "Đã kiểm tra {files} tệp: không có lỗi."}
  faults: {en: "{files} {files:file|files} checked: {faults} {faults:fault|faults}.", vi: "Đã kiểm tra {files} tệp: có {faults} lỗi."}
config:
  usage: {en: "Change one with “phom config KEY VALUE”. They are kept in {path}", vi: "Muốn đổi, gõ tên rồi giá trị, như “phom config sức máy khó”. Cài đặt lưu ở {path}"}
setting:
  language: {en: "Tiếng Việt (vi) or English (en)", vi: "Tiếng Việt hoặc English"}
  cards: {en: "boxes, or compact on one line", vi: "to, hoặc gọn trên một dòng"}
  colours: {en: "two or four suit colours, or none", vi: "hai màu, bốn màu, hoặc không màu"}
  speed: {en: "bots: slow, normal, fast or instant", vi: "chậm, vừa, nhanh hoặc tức thì"}
  think_again: {en: "stop you before a blunder", vi: "sắp đánh hớ nặng thì máy hỏi lại"}
  players: {en: "2 to 4, in practice", vi: "từ 2 đến 4, khi đánh với máy"}
  bots: {en: "easy, normal, hard, playbook, expert or coach", vi: "dễ, vừa, khó, bí kíp, cao thủ hoặc huấn luyện viên"}
  hand: {en: "your cards: grouped, by rank or by suit", vi: "theo phỏm và cạ, theo số, hoặc theo chất"}
  name: {en: "your name, for a teacher", vi: "tên bạn, để người dạy thấy"}
setting_name:
  language: {en: language, vi: ngôn ngữ}
  cards: {en: cards, vi: cỡ bài}
  colours: {en: colours, vi: màu chất}
  speed: {en: speed, vi: nhịp máy đánh}
  think_again: {en: think_again, vi: nhắc nghĩ lại}
  players: {en: players, vi: số người}
  bots: {en: bots, vi: sức máy}
  hand: {en: hand, vi: xếp bài}
  name: {en: name, vi: tên}
setting_value:
  grouped: {en: grouped, vi: theo phỏm và cạ}
  rank: {en: rank, vi: theo số}
  suit: {en: suit, vi: theo chất}
  vi: {en: Tiếng Việt, vi: Tiếng Việt}
  en: {en: English, vi: English}
  boxes: {en: boxes, vi: to}
  compact: {en: compact, vi: gọn}
  two: {en: two, vi: hai màu}
  four: {en: four, vi: bốn màu}
  none: {en: none, vi: không màu}
  slow: {en: slow, vi: chậm}
  normal: {en: normal, vi: vừa}
  fast: {en: fast, vi: nhanh}
  instant: {en: instant, vi: tức thì}
  "true": {en: "yes", vi: có}
  "false": {en: "no", vi: không}
  easy: {en: easy, vi: dễ}
  hard: {en: hard, vi: khó}
  playbook: {en: playbook, vi: bí kíp}
  expert: {en: expert, vi: cao thủ}
  coach: {en: coach, vi: huấn luyện viên}
  refuse: {en: refuse, vi: chặn}
  penalize: {en: penalize, vi: phạt}
transfer:
  exported: {en: "Your progress, evenings, settings, rules and lessons are exported to {path}", vi: "Đã xuất thành tích, sổ tính chip, cài đặt, lệ bàn và bài tự soạn ra {path}"}
  reset: {en: "Erase all your progress?", vi: "Xóa hết thành tích của bạn?"}
  replace: {en: "Replace your progress with the file's?", vi: "Thay thành tích hiện có bằng dữ liệu trong tệp?"}
  keep: {en: "No, keep it", vi: "Không, giữ nguyên"}
  go_ahead: {en: "Yes, go ahead", vi: "Có, làm đi"}
  unchanged: {en: "Nothing was changed.", vi: "Không có gì thay đổi."}
  was_reset: {en: "Your progress is reset.", vi: "Đã xóa thành tích."}
  imported: {en: "The export is imported.", vi: "Đã nhập xong."}
  copy: {en: "A copy of the progress that was here is in {path}", vi: "Thành tích cũ được giữ ở {path}"}
new:
  written:
    en: "A working lesson is in {path}\nEdit it, check it with “phom check”, and play it with “phom learn”, giving each that path."
    vi: "Đã tạo một bài học mẫu ở {path}\nHãy sửa tệp ấy, rồi đưa đường dẫn cho “phom check” để kiểm tra và “phom learn” để học thử."
  template:
    en: |
      phom: 1
      lesson: "{lesson}"   # progress hangs on this id and on the step ids
      title: My lesson   # or {{vi: …, en: …}}, as for all words below
      terms: [an, troi]   # glossary terms, offered at the end
      # rules: {{tai: false}}   # your family's house rules
      steps:
        - id: idea
          say: An eaten card must keep a phỏm. A card that it cannot do without is bound.
          show: {{hand: 9h 10h Jh Qh, eaten: Jh}}

        - id: first
          ask: bound   # the kind of question; the rules work out the answer
          hand: 9h 10h Jh Qh 2c 2d 5s 7s Kd Ac
          eaten: Jh
          expect: 10h   # optional; only "phom check" reads it
          then: Both 9-10-J and 10-J-Q need the ten.

        - id: drill
          generate: {{ask: bound, count: 2, level: easy}}
    vi: |
      phom: 1
      lesson: "{lesson}"   # thành tích được lưu theo mã này và mã của từng bước
      title: Bài của tôi   # hoặc {{vi: …, en: …}}; các câu bên dưới cũng vậy
      terms: [an, troi]   # các từ trong từ điển, nhắc lại ở cuối bài
      # rules: {{tai: false}}   # lệ bàn của nhà bạn
      steps:
        - id: y-chinh
          say: Cây đã ăn phải luôn có phỏm. Cây nào bỏ đi mà làm mất phỏm ấy thì bị trói.
          show: {{hand: 9h 10h Jh Qh, eaten: Jh}}

        - id: cau-dau
          ask: bound   # dạng câu hỏi; đáp án do luật tự tính
          hand: 9h 10h Jh Qh 2c 2d 5s 7s Kd Ac
          eaten: Jh
          expect: 10h   # không bắt buộc; chỉ "phom check" đọc đến
          then: Xếp 9-10-J hay 10-J-Q thì cũng cần cây 10.

        - id: luyen
          generate: {{ask: bound, count: 2, level: easy}}
metavar:
  n: {en: "N", vi: SỐ}
  name: {en: NAME, vi: TÊN}
  id: {en: ID, vi: MÃ}
  lesson: {en: LESSON, vi: BÀI}
  file: {en: FILE, vi: TỆP}
  export: {en: EXPORT, vi: TỆP-XUẤT}
  theme: {en: THEME, vi: CHỦ-ĐỀ}
  record: {en: RECORD, vi: BIÊN-BẢN}
  word: {en: WORD, vi: TỪ}
  key: {en: KEY, vi: KHÓA}
  value: {en: VALUE, vi: GIÁ-TRỊ}
  hand: {en: HAND, vi: BÀI-TRÊN-TAY}
  card: {en: CARD, vi: CÂY}
  cards: {en: CARDS, vi: CÁC-CÂY}
  path: {en: PATH, vi: ĐƯỜNG-DẪN}
help:
  about: {en: "phom: a tutor for the card game Phỏm (Tá lả)", vi: "phom: học và luyện đánh phỏm (tá lả)"}
  usage: {en: "“phom” alone opens the home screen. “phom COMMAND --help” describes one command.", vi: "Gõ “phom” để mở màn hình chính. Gõ “phom LỆNH --help” để xem cách dùng từng lệnh."}
  shared:
    lang: {en: "The language, for this run.", vi: "Ngôn ngữ cho lần chạy này."}
    plain: {en: "Whole lines and plain words, as for a screen reader.", vi: "Hỏi đáp từng dòng bằng chữ, hợp với trình đọc màn hình."}
    help: {en: "Show help.", vi: "Xem hướng dẫn."}
    version: {en: "Show the version.", vi: "Xem phiên bản."}
  learn:
    about: {en: "The course map, or one lesson.", vi: "Xem danh sách bài học, hoặc học một bài."}
    html: {en: "Write the lesson's worksheet as a page to send or print, and ask nothing.", vi: "Ghi phiếu bài tập của bài thành một trang để gửi hoặc in, không hỏi gì."}
    no_answers: {en: "Leave the answers out of the worksheet.", vi: "Phiếu bài tập không kèm đáp án."}
    lesson: {en: "A lesson's id, or a YAML file.", vi: "Mã bài học, hoặc một tệp YAML."}
    step: {en: "Jump to this step, and save nothing.", vi: "Nhảy tới bước này, không lưu gì."}
    listing: {en: "List the lessons with their ids and stars.", vi: "Liệt kê các bài cùng mã và số sao."}
    json: {en: "List them as JSON, one to a line.", vi: "Liệt kê dạng JSON, mỗi bài một dòng."}
  today:
    about: {en: "Ten minutes on what costs you the most.", vi: "Mười phút mỗi ngày, sửa đúng chỗ bạn thiệt nhất."}
    seed: {en: "The same seed and progress give the same positions.", vi: "Cùng số này và cùng thành tích thì ra cùng các thế bài."}
  puzzle:
    html: {en: "Write the file's worksheet as a page to send or print, and ask nothing.", vi: "Ghi phiếu bài tập của tệp thành một trang để gửi hoặc in, không hỏi gì."}
    no_answers: {en: "Leave the answers out of the worksheet.", vi: "Phiếu bài tập không kèm đáp án."}
    quick: {en: "Quick sight: three minutes against the clock.", vi: "Nhanh mắt: ba phút tính giờ."}
    about: {en: "Puzzles at your level.", vi: "Giải câu đố vừa sức."}
    file: {en: "Play the puzzles of this YAML file.", vi: "Giải các câu trong tệp YAML này."}
    theme:
      en: "Only this theme: phom, ca, rac, an, troi, xoay, noc, chot, ha, gui, mom, u, tai, xep-hang, chip, danh, ca-chet, an-hay-boc, chot-an-toan or doc-bai. A principle's id, such as safe-chot, gives its drill."
      vi: "Chỉ một chủ đề: phom, ca, rac, an, troi, xoay, noc, chot, ha, gui, mom, u, tai, xep-hang, chip, danh, ca-chet, an-hay-boc, chot-an-toan hoặc doc-bai. Ghi mã một bí kíp, như safe-chot, thì luyện điều ấy."
    due: {en: "Your earlier mistakes that are due for another try.", vi: "Ôn các câu từng sai đã đến hạn."}
    count: {en: "How many; ten by default.", vi: "Số câu; mặc định là mười."}
    seed: {en: "The same seed and progress give the same puzzles.", vi: "Cùng số này và cùng thành tích thì ra cùng các câu."}
  practice:
    about: {en: "Play hands against bots, with hints.", vi: "Đánh với máy, có gợi ý."}
    players: {en: "2, 3 or 4.", vi: "Số người: 2, 3 hoặc 4."}
    bots: {en: "easy, normal, hard, playbook, expert or coach. Or one for each seat, from the cửa dưới round: easy,hard,expert.", vi: "Sức máy: easy (dễ), normal (vừa), hard (khó), playbook (bí kíp), expert (cao thủ), coach (huấn luyện viên). Hoặc mỗi nhà một tên, tính từ cửa dưới: easy,hard,expert."}
    seed: {en: "The same seed gives the same deals.", vi: "Cùng số này thì chia ra cùng các ván."}
    hands: {en: "Stop after this many hands.", vi: "Đánh đủ số ván này thì dừng."}
    save: {en: "Write the record here; later hands get -2, -3 … in the name.", vi: "Ghi biên bản vào tệp này; các ván sau thêm -2, -3 … vào tên."}
    resume: {en: "Go on with the hand that you left.", vi: "Chơi tiếp ván đang dở."}
    start: {en: "Play on from a record; a finished one starts from its deal.", vi: "Chơi tiếp từ một biên bản; ván đã xong thì đánh lại từ đầu."}
    no_help: {en: "No labels, hints or undo.", vi: "Không chú thích, không gợi ý, không đi lại."}
    real: {en: "As at a real table: no help, no count of the nọc, no prompt to lay. Illegal tries are named afterwards.", vi: "Như ở bàn thật: không trợ giúp, không đếm nọc, không nhắc hạ. Hết ván mới kể các lần sai luật."}
    rules: {en: "Play by this set or file of house rules, and not those in force.", vi: "Chơi theo bộ lệ hoặc tệp lệ này, thay cho lệ đang dùng."}
  enter:
    about: {en: "Enter a real hand from memory, for its payments and its review.", vi: "Nhập lại một ván ở bàn thật, để tính chip và chấm từng nước."}
    snapshot: {en: "Only your cards now and the discards: what should you throw?", vi: "Chỉ nhập bài đang cầm và các cây đã đánh, để hỏi nên đánh cây nào."}
    resume: {en: "Go on with the hand that is half entered.", vi: "Nhập tiếp ván đang dở."}
    rules: {en: "Go by this set or file of house rules, and not those in force.", vi: "Tính theo bộ lệ hoặc tệp lệ này, thay cho lệ đang dùng."}
    save: {en: "Also write it to this file.", vi: "Ghi thêm ra tệp này."}
  pay:
    html: {en: "Write the latest evening as a page to send or print, and ask nothing.", vi: "Ghi sổ buổi gần nhất thành một trang để gửi hoặc in, không hỏi gì."}
    about: {en: "The score sheet of an evening at a real table.", vi: "Sổ tính chip cho cả buổi đánh bài thật."}
    json: {en: "Print the latest evening as JSON, and ask nothing.", vi: "In buổi gần nhất ra dạng JSON, không hỏi gì."}
    rules: {en: "Go by this set or file of house rules, and not those in force.", vi: "Tính theo bộ lệ hoặc tệp lệ này, thay cho lệ đang dùng."}
  hands:
    about: {en: "Your past hands, played or entered, to review again.", vi: "Các ván đã đánh với máy hoặc đã nhập, để xem lại."}
    number: {en: "Review the hand of this number. A list goes back from it.", vi: "Xem lại ván mang số này. Khi liệt kê thì tính từ ván ấy trở về trước."}
    listing: {en: "List the latest hundred, with their numbers.", vi: "Liệt kê một trăm ván gần nhất, kèm số."}
    json: {en: "List them as JSON, one to a line.", vi: "Liệt kê dạng JSON, mỗi ván một dòng."}
    save: {en: "Write that hand's record to this file.", vi: "Ghi biên bản ván ấy ra tệp này."}
  rules:
    about: {en: "Set your table's house rules by a few questions, and keep them by name.", vi: "Đặt lệ bàn qua vài câu hỏi, và lưu mỗi bộ lệ một tên."}
    name: {en: "Put this set in force: a name, “usual”, or a file that you were sent.", vi: "Chuyển sang bộ lệ này: một tên, “mặc định”, hoặc tệp người khác gửi."}
    ask: {en: "Go straight to the questions, for a new set or the named one.", vi: "Vào thẳng các câu hỏi, để đặt bộ lệ mới hoặc sửa bộ lệ đã nêu tên."}
    listing: {en: "List the sets.", vi: "Liệt kê các bộ lệ."}
    export_to: {en: "Write the named set, or the one in force, to this file.", vi: "Ghi bộ lệ đã nêu tên, hoặc bộ đang dùng, ra tệp này."}
  review:
    html: {en: "Write the review as a page to send or print, and ask nothing.", vi: "Ghi phần xem lại thành một trang để gửi hoặc in, không hỏi gì."}
    about: {en: "What each decision of a hand cost, and why.", vi: "Xem mỗi nước đi thiệt bao nhiêu, và vì sao."}
    records: {en: "One or more records; by default, your last hand.", vi: "Một hay nhiều biên bản; mặc định là ván vừa chơi."}
    seed: {en: "Another seed guesses other hidden cards.", vi: "Đổi số này thì máy đoán bài úp theo cách khác."}
    json: {en: "Print one JSON object for each, and keep nothing.", vi: "In mỗi ván một dòng JSON, không ghi vào thành tích."}
    seat: {en: "The seat to review, counted from 0.", vi: "Xem nhà nào, đếm từ 0."}
  playbook:
    html: {en: "Write them as a page to send or print, and ask nothing.", vi: "Ghi bí kíp thành một trang để gửi hoặc in, không hỏi gì."}
    about: {en: "Twelve principles of good play, each with an example.", vi: "Mười hai bí kíp đánh hay, kèm ví dụ."}
    json: {en: "Print them as JSON.", vi: "In ra dạng JSON."}
  glossary:
    html: {en: "Write the crib as a page to send or print, and ask nothing.", vi: "Ghi bản tóm tắt luật thành một trang để gửi hoặc in, không hỏi gì."}
    about: {en: "Look up a word of the game.", vi: "Tra một từ của trò chơi."}
    word: {en: "With or without diacritics, or in English.", vi: "Có dấu hay không dấu đều được."}
    crib: {en: "The whole game in short.", vi: "Tóm tắt cả luật."}
  stats:
    html: {en: "Write the report as a page to send or print, and ask nothing.", vi: "Ghi báo cáo thành một trang để gửi hoặc in, không hỏi gì."}
    about: {en: "Your progress, rating and costliest habits.", vi: "Xem thành tích, hệ số và các tật hay mắc."}
    export: {en: "Pupils' files from “phom config --export”, or a folder of them.", vi: "Các tệp học trò xuất bằng “phom config --export”, hoặc cả thư mục."}
    csv: {en: "Write a row for each pupil, for Excel.", vi: "Ghi mỗi học trò một dòng, để mở bằng Excel."}
    json: {en: "Print it as JSON.", vi: "In ra dạng JSON."}
  config:
    about: {en: "Settings and house rules; export, import or reset progress.", vi: "Cài đặt, lệ bàn; xuất, nhập hoặc xóa thành tích."}
    key: {en: "The setting to show or change; with none, all are shown.", vi: "Mục cần xem hoặc đổi; bỏ trống để xem tất cả."}
    value: {en: "Its new value.", vi: "Giá trị mới."}
    export_to: {en: "Write your progress, evenings, settings, rules and lessons to this file.", vi: "Ghi thành tích, sổ tính chip, cài đặt, lệ bàn và bài tự soạn ra tệp này."}
    import_from: {en: "Bring an export in. Its progress replaces yours, after asking; the rest is added.", vi: "Nhập một tệp đã xuất. Thành tích trong đó thay cho thành tích hiện có (có hỏi lại); các thứ khác được thêm vào."}
    lesson: {en: "With --export: only this lesson's results, and your name.", vi: "Dùng với --export: chỉ xuất kết quả bài này và tên bạn."}
    reset: {en: "Erase progress, after asking.", vi: "Xóa thành tích, có hỏi lại trước."}
    "yes": {en: "Do not ask.", vi: "Không cần hỏi lại."}
  analyze:
    about: {en: "What a hand holds, and its best finish.", vi: "Phân tích bài trên tay và cách hạ lợi nhất."}
    hand: {en: "1 to 10 cards, eaten ones included.", vi: "Từ 1 đến 10 cây, kể cả cây đã ăn."}
    eaten: {en: "The eaten cards.", vi: "Các cây đã ăn."}
    offer: {en: "A discard on offer.", vi: "Cây cửa trên vừa đánh."}
    table: {en: "A phỏm that another player has laid; once for each.", vi: "Một phỏm nhà khác đã hạ; mỗi phỏm ghi một lần."}
    file: {en: "A YAML list of positions.", vi: "Tệp YAML liệt kê các thế bài."}
    json: {en: "One JSON object for each position.", vi: "Mỗi thế bài một dòng JSON."}
  replay:
    about: {en: "Referee the records of hands.", vi: "Làm trọng tài cho các biên bản ván bài."}
    records: {en: "One or more YAML records.", vi: "Một hoặc nhiều biên bản YAML."}
    json: {en: "One JSON object for each file.", vi: "Mỗi tệp một dòng JSON."}
  hint:
    about: {en: "What the seat to move should do.", vi: "Gợi ý nước đi cho nhà đang đến lượt."}
    records: {en: "One or more YAML records.", vi: "Một hoặc nhiều biên bản YAML."}
    bot: {en: "easy, normal, hard, playbook, expert or coach (the default).", vi: "Hỏi ai: easy, normal, hard, playbook, expert hoặc coach (mặc định)."}
    seed: {en: "The same seed and view give the same answer.", vi: "Cùng số này và cùng thế bài thì ra cùng kết quả."}
    figures: {en: "Also show the best moves' chips and chances.", vi: "Hiện thêm số chip và xác suất của các nước hay nhất."}
    samples: {en: "The most deals that the coach may sample.", vi: "Số ván tối đa huấn luyện viên được chia thử."}
    json: {en: "One JSON object for each file.", vi: "Mỗi tệp một dòng JSON."}
  new:
    about: {en: "Write a working lesson to edit.", vi: "Tạo một bài học mẫu để sửa."}
    name: {en: "A name, for your lessons folder; or the path of a .yaml file.", vi: "Tên bài, để lưu vào thư mục bài học; hoặc đường dẫn một tệp .yaml."}
    start: {en: "Make this record a guided hand.", vi: "Lấy biên bản này làm một ván mẫu."}
  check:
    about: {en: "Find the faults in lessons and puzzles.", vi: "Tìm lỗi trong bài học và câu đố."}
    paths: {en: "Files or folders; by default your lessons folder, or if it is empty, the shipped content.", vi: "Tệp hoặc thư mục; mặc định là thư mục bài học của bạn, nếu trống thì kiểm tra nội dung kèm sẵn."}
    answers: {en: "Print each computed answer.", vi: "In đáp án tính được của từng câu."}
    schema: {en: "Print the JSON Schema, for editors.", vi: "In JSON Schema cho trình soạn thảo."}
