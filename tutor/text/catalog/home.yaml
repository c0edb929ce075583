title: {en: PHỎM, vi: PHỎM}
welcome: {en: "Learn it in half an hour, and play tonight.", vi: "Học nửa tiếng, tối nay đánh được."}
lessons: {en: "{done} {done:lesson|lessons}, {stars} {stars:star|stars}", vi: "Học xong {done} bài, {stars} sao"}
welcome_regular: {en: "Ten minutes a day.", vi: "Mỗi ngày mười phút."}
streak: {en: "{days} {days:day|days} running", vi: "Đã tập {days} ngày{days:| liền}"}
level: {en: "Level: {grade}", vi: "Trình độ: {grade}"}
hands: {en: "Won {won} of {played} {played:hand|hands}", vi: "Đánh {played} ván, về nhất {won}"}
first:
  question: {en: "Have you played Phỏm before?", vi: "Bạn đánh phỏm bao giờ chưa?"}
  "no": {en: "No. Start here, and play tonight", vi: "Chưa. Bắt đầu học, tối nay đánh được"}
  "yes": {en: "Yes. Find my level: 5 minutes", vi: "Rồi. Thử sức xem: 5 phút"}
next:
  today:
    name: {en: "Today: {parts}", vi: "Hôm nay: {parts}"}
    about: {en: "Ten minutes on what costs you the most.", vi: "Mười phút sửa đúng chỗ bạn thiệt nhất."}
  today_on:
    name: {en: "Go on with today: {parts}", vi: "Tập tiếp hôm nay: {parts}"}
    about: {en: "From where you stopped.", vi: "Tập tiếp từ chỗ đang dở."}
  placement:
    name: {en: "Find your level: 5 minutes", vi: "Thử sức: 5 phút"}
    about: {en: "A few questions show where you should start.", vi: "Vài câu hỏi để biết bạn nên bắt đầu từ đâu."}
  start:
    name: {en: "Start here: {title}", vi: "Bắt đầu học: {title}"}
    about: {en: "Short hands that teach you the game, from the first card.", vi: "Vừa đánh vừa học, chưa biết gì cũng theo được."}
  go_on:
    name: {en: "Continue: {title}", vi: "Học tiếp: {title}"}
    about: {en: "The course, from where you stopped.", vi: "Học tiếp từ chỗ lần trước dừng lại."}
  resume:
    name: {en: "Go on with hand {number}", vi: "Đánh tiếp ván {number}"}
    about: {en: "The cards lie as you left them.", vi: "Bài vẫn nguyên như lúc bạn rời bàn."}
  resume_real:
    name: {en: "Go on with hand {number}, with no help", vi: "Đánh tiếp ván {number}, như bàn thật"}
    about: {en: "The cards lie as you left them.", vi: "Bài vẫn nguyên như lúc bạn rời bàn."}
  enter:
    name: {en: "Go on entering a real hand", vi: "Nhập tiếp ván đang dở"}
    about: {en: "All that you entered is still there.", vi: "Phần đã nhập vẫn còn nguyên."}
  due:
    name: {en: "Put your mistakes right ({count})", vi: "Ôn lại câu sai ({count})"}
    about: {en: "What you got wrong, with the suits changed.", vi: "Những câu từng sai, lần này đổi chất."}
  play:
    name: {en: "Play a hand", vi: "Làm một ván"}
    about: {en: "Today is done, and no mistake is due.", vi: "Hôm nay tập xong rồi, câu sai cũng ôn hết."}
group:
  learn: {en: Learn, vi: Học}
  train: {en: Train, vi: Luyện}
  table: {en: My table, vi: Bàn nhà mình}
  look_up: {en: Look up, vi: Tra cứu}
entry:
  today:
    name: {en: Today, vi: Hôm nay}
    about: {en: "Ten minutes on what costs you the most.", vi: "Mười phút sửa đúng chỗ bạn thiệt nhất."}
  placement:
    name: {en: Placement, vi: Thử sức}
    about: {en: "Five minutes of questions show where you should start.", vi: "Năm phút hỏi đáp để biết bạn nên bắt đầu từ đâu."}
  reading:
    name: {en: Read the cửa dưới, vi: Đọc bài}
    about: {en: "What they hold, what they cannot, and which of your cards is safe.", vi: "Cửa dưới cầm gì, không cầm gì, và cây nào của bạn an toàn."}
  quick:
    name: {en: Quick sight, vi: Nhanh mắt}
    about: {en: "Outs, safe cards, eats and lays, against the clock.", vi: "Cửa chờ, cây an toàn, ăn và hạ, tính giờ."}
  learn:
    name: {en: Lessons, vi: Bài học}
    about: {en: "Every lesson, with your stars.", vi: "Tất cả bài học, kèm số sao đã được."}
  due:
    name: {en: Mistakes, vi: Ôn câu sai}
    about: {en: "What you got wrong comes back here, until it sticks.", vi: "Câu nào từng sai sẽ quay lại ở đây, đến khi thuộc thì thôi."}
  puzzle:
    name: {en: Puzzles, vi: Câu đố}
    about: {en: "Ten positions at your level.", vi: "Mười thế bài vừa sức."}
  practice:
    name: {en: Play against bots, vi: Đánh với máy}
    about: {en: "Whole hands, with hints and a review after each.", vi: "Đánh trọn ván, có gợi ý, đánh xong được chấm từng nước."}
  real:
    name: {en: Play with no help, vi: Đánh như bàn thật}
    about: {en: "As at a real table: nobody counts the nọc or says when to lay.", vi: "Không ai đếm nọc hộ, không ai nhắc hạ."}
  hands:
    name: {en: Past hands, vi: Các ván đã chơi}
    about: {en: "Review any hand that you played or entered.", vi: "Xem lại các ván đã đánh với máy hoặc đã nhập."}
  stats:
    name: {en: My progress, vi: Thành tích}
    about: {en: "Your level, and the principles that cost you most.", vi: "Trình độ của bạn, và những điều bạn hay đánh thiệt nhất."}
  pay:
    name: {en: Score sheet, vi: Sổ tính chip}
    about: {en: "Who pays whom after a hand with real cards, and the totals.", vi: "Đánh bài thật xong thì ai trả ai, có cộng dồn cả buổi."}
  enter:
    name: {en: Enter a real hand, vi: Nhập ván thật}
    about: {en: "Tell a hand from memory, and the coach reviews it.", vi: "Kể lại một ván đã đánh để huấn luyện viên chấm."}
  snapshot:
    name: {en: "What should I throw?", vi: "Nên đánh cây nào?"}
    about: {en: "Give your cards and the discards, and get a hint.", vi: "Cho biết bài trên tay và các cây đã đánh, máy sẽ mách nước."}
  rules:
    name: {en: House rules, vi: Lệ bàn}
    about: {en: "How your table plays: đền, the gà, the prices.", vi: "Nhà bạn chơi thế nào: đền, gà, tính chip ra sao."}
  playbook:
    name: {en: The playbook, vi: Bí kíp}
    about: {en: "Twelve principles of good play, to take to the table.", vi: "Mười hai điều để đánh hay, thuộc là mang ra bàn được."}
  crib:
    name: {en: The game in short, vi: Tóm tắt luật}
    about: {en: "All the rules on two pages.", vi: "Cả luật gói trong hai trang."}
  glossary:
    name: {en: Glossary, vi: Từ điển}
    about: {en: "Every word that you will hear at a table.", vi: "Các từ hay nghe trên chiếu phỏm."}
  config:
    name: {en: Settings, vi: Cài đặt}
    about: {en: "The language, the look of the cards, and the bots.", vi: "Ngôn ngữ, cỡ bài, màu chất, sức máy."}
  leave:
    name: {en: Leave, vi: Thoát}
    about: {en: "Everything is saved.", vi: "Mọi thứ đã được lưu."}
