# Each kind has "ask" (its question) and "think" (its first hint), and whatever else its file says.
answer: {en: "The answer: {answer}.", vi: "Đáp án: {answer}."}
missing:
  all: {en: "There is at least one.", vi: "Có đấy, ít nhất là một."}
  card: {en: "Right so far, but {count} more {count:card is|cards are} missing.", vi: "Chọn thế không sai, nhưng còn thiếu {count} cây."}
  ca: {en: "Right so far, but {count} more cạ {count:is|are} missing.", vi: "Chọn thế không sai, nhưng còn thiếu {count} cạ."}
  ca_with: {en: "Look for a cạ with {card}.", vi: "Thử tìm cạ có {card} xem."}
moment:
  taken: {en: "just after a card is taken", vi: "ngay sau khi một nhà bốc hoặc ăn"}
  discard: {en: "where a player has taken a card before the laying turns", vi: "lúc một nhà đã lấy bài và chưa đến vòng hạ"}
  chot: {en: "where a player is about to discard a chốt that can be eaten", vi: "lúc một nhà sắp đánh cây chốt còn có thể bị ăn"}
  take: {en: "where a player may eat", vi: "lúc một nhà đang có thể ăn"}
  going_on: {en: "before the hand is over", vi: "khi ván chưa kết thúc"}
  playbook: {en: "where a player is to move and cannot go ù, or for go-u, has taken a card", vi: "lúc một nhà đến lượt mà chưa ù được; riêng go-u thì lúc đã lấy bài"}
  reading: {en: "where a player is to move, the cửa dưới has had no laying turn, and nobody has eaten falsely", vi: "lúc một nhà đến lượt, cửa dưới chưa đến lượt hạ và không ai ăn láo"}
  lay: {en: "on a laying turn, with the card taken", vi: "ở lượt hạ, khi đã lấy bài"}
is_phom:
  called: {en: is-phom, vi: "có phải phỏm, là phỏm"}
  ask: {en: "Is {cards} a phỏm? If so, which sort?", vi: "{cards} có phải phỏm không? Nếu phải thì là phỏm gì?"}
  think:
    en: "A phỏm is three or more cards: all of one rank (ngang), or of one suit and in sequence (dọc)."
    vi: "Phỏm có từ ba cây: cùng một số là phỏm ngang, cùng chất và liền nhau là phỏm dọc."
  ngang: {en: "{cards} are all of one rank: a phỏm ngang.", vi: "{cards} cùng một số: phỏm ngang."}
  doc: {en: "{cards} are of one suit and in sequence: a phỏm dọc.", vi: "{cards} cùng chất và liền nhau: phỏm dọc."}
  shares_rank: {en: "The cards are all of one rank. Are there enough of them?", vi: "Các cây đều cùng một số. Đã đủ ba cây chưa?"}
  shares_suit: {en: "They are all of one suit. From low to high: {cards}. Is there a gap?", vi: "Các cây đều cùng chất. Xếp từ nhỏ đến lớn: {cards}. Có hụt chỗ nào không?"}
  shares_nothing: {en: "Look closely at the suits of {cards}.", vi: "Nhìn kỹ chất của từng cây: {cards}."}
find_phom:
  called: {en: find-phom, vi: "tìm phỏm, phỏm"}
  ask: {en: "Pick one phỏm in this hand, or say none.", vi: "Chọn một phỏm trong bài này, hoặc trả lời không có."}
  think: {en: "Look for three of a rank first. Then go suit by suit, and look for three in a row.", vi: "Tìm ba cây cùng số trước, rồi dò từng chất xem có ba cây liền nhau không."}
  there_is: {en: "There is a phỏm here.", vi: "Bài này có phỏm đấy."}
  look: {en: "Look at what goes with {card}.", vi: "Xem {card} đi được với những cây nào."}
  closest: {en: "The nearest things to a phỏm here: {cas}. Does any have its third card?", vi: "Gần thành phỏm nhất là: {cas}. Có cặp nào đủ cây thứ ba chưa?"}
  none: {en: "No three of these cards share a rank, and no three of a suit are in sequence.", vi: "Không có ba cây nào cùng số, cũng không có ba cây cùng chất liền nhau."}
  ngang: {en: "{cards} is a phỏm ngang.", vi: "{cards} là phỏm ngang."}
  doc: {en: "{cards} is a phỏm dọc.", vi: "{cards} là phỏm dọc."}
find_ca:
  called: {en: find-ca, vi: "tìm cạ, cạ"}
  ask: {en: "Pick every cạ in this hand, two cards at a time, or say none.", vi: "Chọn tất cả các cạ trong bài, từng cặp một, hoặc trả lời không có."}
  think:
    en: "A cạ is two cards of one rank, or two of a suit that touch or have one rank between them. A card can be in several."
    vi: "Cạ là hai cây cùng số, hoặc cùng chất mà liền nhau hay cách nhau một số. Một cây có thể nằm trong nhiều cạ."
  counts: {en: "Cạ of one rank here: {pairs}. Cạ of one suit: {suited}.", vi: "Bài có {pairs} cạ ngang và {suited} cạ dọc."}
  waits: {en: "{ca} waits for {cards:or}", vi: "{ca} chờ {cards:or}"}
  none: {en: "No two cards share a rank, and no two of a suit are close enough.", vi: "Không có hai cây nào cùng số, các cây cùng chất thì đều cách xa nhau."}
  fix: {en: "Change one of its cards.", vi: "Hãy đổi một cây của phỏm ấy."}
completes:
  called: {en: completes, vi: "chờ, cây chờ, chờ cây nào"}
  ask: {en: "Which cards would make a phỏm with two of {cards}? Pick them all.", vi: "Những cây nào về thì {cards} thành phỏm? Chọn cho đủ."}
  ask_live:
    en: "Which cards could still come and make a phỏm with two of {cards}? Pick them all, or say none."
    vi: "Những cây nào còn có thể về để {cards} thành phỏm? Chọn cho đủ, hoặc trả lời không có."
  think:
    en: "A pair waits for the other two of its rank, neighbours for a card at either end, and a gap for the card between. A card that you can see cannot come."
    vi: "Cạ ngang chờ cây cùng số, cạ liền chờ hai đầu, cạ lọt khe chờ cây ở giữa. Cây đã lộ thì không về được nữa."
  held: {en: "{card} is in the hand already.", vi: "{card} đang ở trên tay rồi."}
  gone: {en: "{card} is face up already, so it cannot come.", vi: "{card} đã ra rồi, không về được nữa."}
  misfit: {en: "{card} makes no phỏm with any two of {cards}.", vi: "{card} không ghép thành phỏm với hai cây nào trong {cards}."}
  look: {en: "What else does {ca} wait for?", vi: "{ca} còn chờ cây nào nữa?"}
  waits: {en: "{ca} waits for {cards:or}.", vi: "{ca} chờ {cards:or}."}
  dead: {en: "But {cards:and} {cards:is|are} in sight already.", vi: "Nhưng {cards:and} đã lộ rồi."}
  no_ca: {en: "{cards} holds no cạ, so no one card makes a phỏm of it.", vi: "{cards} không có cạ nên thêm cây nào cũng chưa thành phỏm."}
  facts: {en: "The cạ: {cas}. Cards that can still come: {count}.", vi: "Cạ: {cas}. Số cây còn có thể về: {count}."}
arranging:
  facts: {en: "The phỏm on offer: {melds}. No card can serve two.", vi: "Các phỏm có thể xếp: {melds}. Mỗi cây chỉ được nằm trong một phỏm."}
  no_melds: {en: "Nothing here is a whole phỏm, and a cạ still counts as rác.", vi: "Bài chưa có phỏm nào, mà cạ thì vẫn tính là rác."}
  eaten_out: {en: "The eaten {cards:and} must be in a phỏm, never among the rác.", vi: "{cards:and} đã ăn thì phải nằm trong phỏm, không thể là rác."}
  in_none:
    en: "{cards:and} {cards:is|are} in no phỏm, and so {cards:is|are} rác. A cạ is still rác."
    vi: "{cards:and} không vào được phỏm nào nên là rác. Cạ cũng vẫn là rác."
  uncovered: {en: "That leaves the eaten {eaten:and} without {eaten:its phỏm|a phỏm each}.", vi: "Xếp thế thì {eaten:and} đã ăn không đủ phỏm."}
  clash:
    en: "{cards} cannot all be in phỏm at once: at best {over:and} {over:is|are} left over."
    vi: "{cards} không thể cùng lúc vào phỏm hết: xếp khéo nhất vẫn thừa {over:and}."
  worse: {en: "That leaves {points} {points:point|points}, and fewer is possible.", vi: "Xếp thế còn {points} điểm, vẫn bớt được nữa."}
  house: {en: "Find a phỏm for {card}.", vi: "Thử tìm phỏm cho {card} xem."}
rac:
  called: {en: rac, vi: "rác"}
  ask: {en: "Arrange the hand for the fewest points. Which cards are rác?", vi: "Xếp bài cho ít điểm nhất. Những cây nào là rác?"}
  think: {en: "Find the phỏm first. Everything else is rác, cạ included.", vi: "Tìm phỏm trước đã. Còn lại đều là rác, kể cả cạ."}
arrange:
  called: {en: arrange, vi: "xếp, xếp bài"}
  ask: {en: "Leave the fewest points: pick all the cards that go into phỏm, or say none.", vi: "Xếp sao cho còn ít điểm nhất: chọn mọi cây vào phỏm, hoặc trả lời không có."}
  think: {en: "When two phỏm want one card, try both ways and add up what each leaves.", vi: "Hai phỏm tranh nhau một cây thì thử cả hai cách, rồi cộng điểm rác của từng cách."}
points:
  called: {en: points, vi: "điểm, tính điểm"}
  ask: {en: "Make the best phỏm that you can. How many points are left?", vi: "Xếp khéo nhất thì bài này còn bao nhiêu điểm?"}
  think: {en: "Cards in a phỏm count nothing. Add up the rest: A is 1, J 11, Q 12 and K 13.", vi: "Cây trong phỏm không tính điểm. Cộng các cây còn lại: át 1, J 11, Q 12, K 13."}
  counted_all: {en: "That counts every card, but {melds:and} {melds:is a phỏm and counts|are phỏm and count} nothing.", vi: "Thế là cộng cả bài rồi, mà {melds:and} là phỏm nên không tính điểm."}
  worse: {en: "That is one way, and another leaves fewer. {arrangement}", vi: "Đó là một cách xếp, nhưng có cách còn ít điểm hơn. {arrangement}"}
  miscounted: {en: "Not {answer}. The rác: {left}. A is 1, J 11, Q 12 and K 13.", vi: "Không phải {answer}. Rác: {left}. Át tính 1, J 11, Q 12, K 13."}
eat:
  called: {en: eat, vi: "ăn"}
  ask: {en: "{at.offer} is discarded to you. Which two cards let you eat it? Or answer none.", vi: "Cửa trên đánh {at.offer}. Chọn cạ để ăn, hoặc trả lời không có."}
  think:
    en: "You may eat a card only if two cards of your hand make a phỏm with it, and every card eaten earlier keeps its own phỏm."
    vi: "Chỉ được ăn khi trên tay có hai cây ghép với nó thành phỏm, và các cây đã ăn trước vẫn còn phỏm riêng."
  can: {en: "{card} can be eaten. Look at what goes with {look}.", vi: "{card} ăn được đấy. Thử nhìn {look} xem."}
  with: {en: "{card} makes a phỏm with {cas:or}.", vi: "{card} ghép với {cas:or} là thành phỏm."}
  near: {en: "Your cards that are close to {card}: {near}.", vi: "Những cây trên tay gần với {card}: {near}."}
  keep: {en: "The eaten {eaten:and} must keep a phỏm.", vi: "{eaten:and} đã ăn vẫn phải giữ được phỏm."}
binding:
  ways: {en: "{card} makes a phỏm with {cas:or}.", vi: "{card} đi được với {cas:or}."}
  bound: {en: "So {cards:and} {cards:is|are} bound.", vi: "Vậy {cards:and} bị trói."}
  none: {en: "No one card is needed by every way, so none is bound.", vi: "Bỏ một cây nào đi cũng vẫn xếp được cách khác, nên không cây nào bị trói."}
  free: {en: "{card} is free: without it there is still {melds:and}.", vi: "{card} không bị trói: bỏ nó đi vẫn còn {melds:and}."}
bound:
  called: {en: bound, vi: "trói, bị trói, quân bị trói"}
  ask: {en: "Which cards are bound? Pick them all, or say none.", vi: "Những cây nào bị trói? Chọn cho đủ, hoặc trả lời không có."}
  think: {en: "Imagine each card gone. If an eaten card then has no phỏm, that card is bound.", vi: "Thử bỏ từng cây đi. Bỏ cây nào mà cây ăn không còn phỏm thì cây ấy bị trói."}
  eaten: {en: "{card} is the eaten card itself. Pick only the other cards that it needs.", vi: "{card} chính là cây đã ăn. Chỉ chọn những cây phải giữ để ghép với nó."}
  look: {en: "What can the eaten {eaten:and} not do without?", vi: "{eaten:and} đã ăn không thể thiếu cây nào?"}
discardable:
  called: {en: discardable, vi: "được đánh, đánh"}
  ask: {en: "Which cards do the rules let you discard? Pick them all.", vi: "Theo luật thì được đánh những cây nào? Chọn cho đủ."}
  think: {en: "Any card may go, wisely or not, except an eaten card or a bound one.", vi: "Khôn dại chưa bàn, cây nào cũng được đánh, trừ cây đã ăn và cây bị trói."}
switching:
  same: {en: "{ca} is the cạ that you are using now. To xoay is to switch to another.", vi: "{ca} là cạ đang dùng rồi. Xoay là đổi sang cạ khác."}
xoay:
  called: {en: xoay, vi: "xoay, xoay phỏm"}
  ask: {en: "You ate {card} with {using}. Pick another cạ that it could lie with, or say none.", vi: "Bạn ăn {card} bằng cạ {using}. Chọn một cạ khác để xoay sang, hoặc trả lời không có."}
  think: {en: "Nothing is fixed until you lay. Look for a phỏm the other way: along the suit, or across the rank.", vi: "Chưa hạ thì chưa có gì cố định. Thử tìm phỏm theo hướng khác: dọc theo chất hoặc ngang theo số."}
  can: {en: "There is another cạ. Look at {look}.", vi: "Xoay được đấy. Thử nhìn {look} xem."}
  with: {en: "{card} can also lie with {cas:or}.", vi: "{card} còn đi được với {cas:or}."}
  only: {en: "{using} is the only cạ for {card}.", vi: "{card} chỉ đi được với mỗi cạ {using}."}
  near: {en: "Your cards that are close to {card}: {near}.", vi: "Những cây trên tay gần với {card}: {near}."}
xoay_gain:
  called: {en: xoay-gain, vi: "xoay có lợi"}
  ask:
    en: "You ate {card} with {using}. Which other cạ for it leaves the fewest points? Say none if no xoay gains."
    vi: "Bạn ăn {card} bằng cạ {using}. Xoay sang cạ nào thì bớt được nhiều điểm nhất? Nếu xoay không lợi, trả lời không có."
  think: {en: "A xoay pays when it frees a card for a second phỏm, or puts higher cards into phỏm.", vi: "Xoay có lợi khi nhả được cây cho phỏm thứ hai, hoặc đưa được cây to hơn vào phỏm."}
  can_gain: {en: "As it lies the hand has {points} {points:point|points}, and a xoay leaves fewer. Look at {look}.", vi: "Để nguyên thì còn {points} điểm, xoay đi sẽ ít hơn. Thử nhìn {look} xem."}
  no_gain: {en: "With {ca} the points left are {points}, against {now} as it lies. That gains nothing.", vi: "Xoay sang {ca} thì còn {points} điểm, để nguyên là {now}. Chẳng lợi gì."}
  not_most: {en: "{ca} gains, and leaves {points}. Another xoay leaves fewer still.", vi: "Xoay sang {ca} có lợi, còn {points} điểm. Nhưng có cách còn ít hơn nữa."}
  stay: {en: "No xoay beats {using}.", vi: "Không cách xoay nào hơn được {using}."}
  gain: {en: "Switching to {ca} saves {gain} {gain:point|points}.", vi: "Xoay sang {ca} bớt được {gain} điểm."}
  facts: {en: "As it lies, the points left are {points}. Other cạ for {card}: {cas}.", vi: "Để nguyên thì còn {points} điểm. Cạ khác cho {card}: {cas}."}
origin:
  called: {en: origin, vi: "loại phỏm"}
  ask: {en: "Is {cards} a phỏm ăn, a phỏm bốc or a phỏm tươi?", vi: "{cards} là phỏm ăn, phỏm bốc hay phỏm tươi?"}
  think: {en: "An eaten card makes it ăn. Failing that, a drawn card makes it bốc. All dealt is tươi.", vi: "Có cây ăn là phỏm ăn. Không có cây ăn mà có cây bốc là phỏm bốc. Chia ra đã có sẵn là phỏm tươi."}
  an: {en: "{cards} holds the eaten {eaten}, so it is a phỏm ăn, wherever its other cards came from.", vi: "{cards} có {eaten} là cây ăn nên là phỏm ăn, các cây kia từ đâu cũng thế."}
  boc: {en: "{cards} holds no eaten card, and {drawn:and} came from the nọc: a phỏm bốc.", vi: "{cards} không có cây ăn, mà {drawn:and} bốc ở nọc: phỏm bốc."}
  tuoi: {en: "Every card of {cards} was dealt: a phỏm tươi.", vi: "{cards} đều có từ lúc chia: phỏm tươi."}
  facts: {en: "In this phỏm, eaten: {eaten}; drawn: {drawn}.", vi: "Trong phỏm này, cây ăn: {eaten}; cây bốc: {drawn}."}
send:
  called: {en: send, vi: "gửi"}
  ask: {en: "Which cards of your hand can be sent? Pick them all, or say none.", vi: "Những cây nào trên tay gửi được? Chọn cho đủ, hoặc trả lời không có."}
  think:
    en: "Once you have laid a phỏm, you may add to any phỏm on the table. A sent card can open the way for the next."
    vi: "Đã hạ phỏm rồi thì được gửi vào bất cứ phỏm nào trên bàn. Cây vừa gửi có thể mở đường cho cây tiếp theo."
  think_others:
    en: "Once you have laid a phỏm, you may add to other players' phỏm, but here not to your own. A sent card can open the way for the next."
    vi: "Đã hạ phỏm rồi thì được gửi sang nhà khác; bàn này không cho gửi vào phỏm mình. Cây vừa gửi có thể mở đường cho cây tiếp theo."
  mom: {en: "You have laid no phỏm, so you may send nothing, however well a card fits.", vi: "Bạn chưa hạ phỏm nào nên không được gửi, dù có cây khớp đến mấy."}
  misfit: {en: "{card} fits no phỏm on the table, even after other sends.", vi: "{card} không vào được phỏm nào trên bàn, kể cả sau khi gửi cây khác."}
  look: {en: "What can {meld} take?", vi: "{meld} nhận được cây nào?"}
  chain: {en: "Once {meld} has grown, what can it take next?", vi: "Gửi vào {meld} rồi thì nó nhận tiếp được cây nào?"}
  none: {en: "What the table can take: {takes}. You hold none of these.", vi: "Các phỏm trên bàn chỉ nhận: {takes}. Bạn không có cây nào trong số đó."}
  facts: {en: "What the table can take right now: {takes}.", vi: "Ngay lúc này các phỏm trên bàn nhận được: {takes}."}
  fix: {en: "Move it under “laid”.", vi: "Hãy chuyển phỏm ấy sang “laid”."}
finish:
  called: {en: finish, vi: "hạ"}
  ask: {en: "Your laying turn: lay, send and discard to finish as well as you can.", vi: "Đến lượt bạn hạ: hạ, gửi rồi đánh sao cho lợi nhất."}
  think:
    en: "Look at the table before you lay: a card may do more elsewhere than in your own phỏm. Discard the highest card left."
    vi: "Nhìn bàn trước khi hạ: có cây đem gửi lại lợi hơn để trong phỏm mình. Cuối cùng đánh cây to nhất còn lại."
  not_round: {en: "That is ù, but all ten cards fit your own phỏm. Send nothing to others and it is ù tròn.", vi: "Ù rồi, nhưng cả mười cây đều vào được phỏm nhà. Đừng gửi sang nhà khác thì được ù tròn."}
  missed_u: {en: "That leaves {left}, and this hand can go ù.", vi: "Thế thì còn {left}, mà bài này ù được."}
  more: {en: "That leaves {left}: {points} {points:point|points}. Fewer is possible.", vi: "Thế thì còn {left}, tức {points} điểm. Vẫn bớt được nữa."}
  place: {en: "There is a place for {card}.", vi: "{card} có chỗ để hạ hoặc gửi đấy."}
  discard: {en: "Discard your highest rác, {card}.", vi: "Hãy đánh cây rác to nhất là {card}."}
  u: {en: "Ù: at most one card is left.", vi: "Ù: bài chỉ còn nhiều nhất một cây."}
  fewest: {en: "{points} {points:point is|points are} left, which is the fewest possible.", vi: "Còn {points} điểm, không cách nào ít hơn."}
  goal: {en: "The best finish leaves {points} {points:point|points}.", vi: "Cách tốt nhất còn lại {points} điểm."}
  goal_u: {en: "This hand can go ù.", vi: "Bài này ù được."}
  fits: {en: "The table can take {cards:and}.", vi: "Trên bàn có chỗ cho {cards:and}."}
u:
  called: {en: u, vi: "ù"}
  ask: {en: "You have just taken a card. Is this ù, and which sort?", vi: "Bạn vừa lấy bài. Bài này đã ù chưa, và là ù gì?"}
  ask_laying: {en: "It is your laying turn, and you have taken a card. Is this ù, and which sort?", vi: "Đến lượt hạ, bạn đã lấy bài. Bài này ù được không, và là ù gì?"}
  ask_dealt: {en: "This hand has just been dealt. Is it ù, and which sort?", vi: "Bài vừa chia xong. Đã ù chưa, và là ù gì?"}
  think:
    en: "Count the cards outside phỏm, not their points. One is ù; none is ù tròn; if it takes a send to others, ù gửi."
    vi: "Đếm số cây ngoài phỏm, đừng đếm điểm. Thừa một cây là ù, không thừa là ù tròn, phải gửi nhờ là ù gửi."
  think_khan: {en: "A dealt hand with no cạ is ù khan.", vi: "Bài chia không có cạ là ù khan."}
  by_declaring:
    en: "This hand can go ù, so declare it at once. {cards:and} cannot be sent to your own phỏm here, but every card fits one: ù tròn."
    vi: "Bài này ù được, cứ hô ù luôn. Bàn này không cho gửi {cards:and} vào phỏm mình, nhưng cây nào cũng khớp phỏm nhà nên vẫn là ù tròn."
  u: {en: "{moves}. Only {left} is spare, with nothing sent to others: a plain ù.", vi: "{moves}. Chỉ thừa {left}, không phải gửi nhờ ai: ù thường."}
  u_tron: {en: "{moves}. Every card is in your own phỏm: ù tròn.", vi: "{moves}. Cây nào cũng vào phỏm nhà: ù tròn."}
  u_gui: {en: "{moves}. Left over: {left}. It takes a send to another player's phỏm: ù gửi.", vi: "{moves}. Cây thừa: {left}. Phải gửi nhờ phỏm nhà khác mới ù: ù gửi."}
  u_khan: {en: "No two of these dealt cards are a cạ: ù khan.", vi: "Bài chia ra không có lấy một cạ: ù khan."}
  "no": {en: "At best {left} stay outside phỏm, and ù allows one such card.", vi: "Xếp khéo nhất vẫn thừa {left}, mà ù thì chỉ được thừa một cây."}
  has_ca: {en: "{ca} is a cạ, so it is not ù khan.", vi: "{ca} là cạ nên không phải ù khan."}
  khan_off: {en: "This table does not play ù khan.", vi: "Bàn này không chơi ù khan."}
  khan_late: {en: "Ù khan is only for a hand as it was dealt, before any card is taken.", vi: "Ù khan chỉ tính lúc vừa chia, khi chưa lấy cây nào."}
  not_taken: {en: "Any other ù must wait until you have taken a card.", vi: "Các kiểu ù khác thì phải lấy bài rồi mới được tính."}
  dealt_facts: {en: "Cạ in this hand, lọt khe included: {count}.", vi: "Số cạ trong bài, tính cả lọt khe: {count}."}
  facts: {en: "Phỏm in the hand: {melds}. Left over, before any send to others: {left}.", vi: "Phỏm trên tay: {melds}. Chưa gửi nhờ thì còn thừa: {left}."}
mom:
  called: {en: mom, vi: "móm"}
  ask: {en: "This is your last turn, and you have taken your card. Are you móm?", vi: "Đây là lượt cuối và bạn đã lấy bài. Bạn có bị móm không?"}
  think: {en: "Móm is ending the hand with no phỏm laid. Cạ and sends do not save you.", vi: "Móm là hết ván mà không hạ được phỏm nào. Có cạ hay có cây gửi cũng không cứu được."}
  saved: {en: "You can lay {meld}, and one phỏm is enough to escape móm.", vi: "Bạn hạ được {meld}, mà chỉ cần một phỏm là thoát móm."}
  mom: {en: "No three of these cards make a phỏm, so you are móm.", vi: "Không có ba cây nào thành phỏm nên bạn móm."}
  no_send: {en: "{cards:and} would fit the table, but a móm player cannot send.", vi: "{cards:and} khớp với phỏm trên bàn, nhưng móm thì không được gửi."}
  facts: {en: "Cạ to look at: {cas}. Does any have its third card in the hand?", vi: "Các cạ cần xem: {cas}. Có cạ nào đủ cây thứ ba trên tay không?"}
threats:
  called: {en: threats, vi: "cạ ăn được"}
  ask:
    en: "You think of discarding {at.cards}. Pick every cạ that the cửa dưới could hold to eat it, or say none."
    vi: "Bạn định đánh {at.cards}. Chọn mọi cạ mà cửa dưới có thể đang cầm để ăn nó, hoặc trả lời không có."
  think: {en: "List the cạ that the card completes, then strike out each that needs a card you can see.", vi: "Kể ra các cạ ăn được cây ấy, rồi gạch đi cạ nào cần một cây bạn đang nhìn thấy."}
  in_sight: {en: "The cửa dưới cannot hold {ca}: you can see {cards:and}.", vi: "Cửa dưới không thể cầm {ca}: {cards:and} đã lộ hoặc đang trên tay bạn."}
  facts: {en: "Cards in sight that rule out a cạ for {card}: {cards}.", vi: "Những cây quanh {card} mà bạn đang thấy: {cards}."}
  live: {en: "So {card} could be eaten with {cas:or}.", vi: "Vậy {card} có thể bị ăn bằng {cas:or}."}
  safe: {en: "That leaves no cạ for {card}: nobody can eat it.", vi: "Thế là không còn cạ nào ăn được {card}."}
timing:
  facts:
    en: "With {players} players the nọc starts at {start}. Draws so far: {draws}. Eats: {eats}, which take nothing from the nọc."
    vi: "Bàn {players} người thì nọc ban đầu có {start} cây. Đã bốc {draws} lần, ăn {eats} lần; ăn thì nọc không vơi."
  count: {en: "The nọc started at {start}, and only draws take from it: {start} − {draws} = {stock}.", vi: "Nọc ban đầu {start} cây, chỉ bốc mới làm vơi: {start} − {draws} = {stock}."}
  turn: {en: "This is turn {number} for {name}.", vi: "Đây là lượt thứ {number} của {name}."}
stock:
  called: {en: stock, vi: "nọc"}
  ask: {en: "How many cards are in the nọc now?", vi: "Lúc này nọc còn bao nhiêu cây?"}
  ask_start: {en: "{players} players have just been dealt. How many cards are in the nọc?", vi: "Bàn {players} người vừa chia xong. Nọc có bao nhiêu cây?"}
  think: {en: "The nọc starts with four cards for each player, less one. Only a draw takes from it.", vi: "Nọc ban đầu bằng bốn lần số người, bớt đi một. Chỉ khi bốc nọc mới vơi."}
  eats_counted: {en: "That counts the eats too, but an eaten card is a discard: the nọc stays as it is.", vi: "Thế là trừ cả lượt ăn rồi. Ăn là lấy cây người khác đánh, nọc vẫn nguyên."}
  not: {en: "Not {answer}.", vi: "Không phải {answer}."}
  start: {en: "4 × {players} − 1 = {stock}: four turns each, and the opener's first needs no card.", vi: "4 × {players} − 1 = {stock}: mỗi nhà bốn lượt, riêng lượt đầu của người đi đầu không bốc."}
  start_facts: {en: "Work out 4 × {players} − 1.", vi: "Hãy tính 4 × {players} − 1."}
chot:
  called: {en: chot, vi: "chốt"}
  ask: {en: "{name} is about to discard. Will that card be a chốt?", vi: "{name} sắp đánh. Cây ấy có phải cây chốt không?"}
  stock:
    think: {en: "A discard is a chốt when the nọc holds no more cards than there are players.", vi: "Cây đánh ra là chốt khi số cây trong nọc bằng hoặc ít hơn số người chơi."}
    "yes": {en: "That is no more than the {players} players, so the discard is a chốt.", vi: "Nọc còn từ {players} cây trở xuống nên cây đánh ra là chốt."}
    "no": {en: "That is still more than the {players} players, so the discard is no chốt.", vi: "Nọc vẫn còn hơn {players} cây nên chưa phải chốt."}
  stock_late:
    think:
      en: "Here only a laying turn's discard is a chốt: the nọc must hold fewer cards than there are players."
      vi: "Bàn này chỉ cây đánh ở lượt hạ mới là chốt, tức là khi nọc còn ít cây hơn số người chơi."
    "yes": {en: "That is fewer than the {players} players, so it is a laying turn, and the discard is a chốt.", vi: "Nọc còn dưới {players} cây, tức là lượt hạ, nên cây đánh ra là chốt."}
    "no": {en: "With {players} or more in the nọc it is no laying turn, so here the discard is no chốt.", vi: "Nọc còn từ {players} cây trở lên thì chưa đến lượt hạ, nên ở bàn này chưa phải chốt."}
  fixed:
    think: {en: "Here the nọc does not count. The last player's third discard is a chốt, and so is everybody's fourth.", vi: "Bàn này không tính theo nọc. Cây thứ ba của nhà đi cuối là chốt, cây thứ tư của mọi nhà cũng vậy."}
    "yes": {en: "Every discard is a chốt from the third of the last player, {last}, so this is one.", vi: "Từ cây thứ ba của nhà đi cuối là {last} trở đi đều là chốt, nên cây này là chốt."}
    "no": {en: "The first chốt is the third discard of the last player, {last}, and that is still to come.", vi: "Cây chốt đầu tiên là cây thứ ba của nhà đi cuối là {last}, mà giờ thì chưa tới."}
  fixed_late:
    think: {en: "Here the nọc does not count. Only a player's fourth discard is a chốt.", vi: "Bàn này không tính theo nọc. Chỉ cây thứ tư của mỗi nhà mới là chốt."}
    "yes": {en: "The fourth is the laying turn, so its discard is a chốt.", vi: "Lượt thứ tư là lượt hạ, nên cây đánh ra là chốt."}
    "no": {en: "Here only the discard of the fourth turn is a chốt.", vi: "Bàn này phải đến lượt thứ tư, cây đánh ra mới là chốt."}
first_lay:
  called: {en: first-lay, vi: "hạ đầu, ai hạ đầu"}
  ask: {en: "If nobody eats from here on, who has the first laying turn of this hand?", vi: "Nếu từ giờ không ai ăn nữa thì ván này ai hạ đầu tiên?"}
  think: {en: "With no eats the opener lays first. Each eat before the laying passes that one seat on.", vi: "Không ai ăn thì người đi đầu hạ trước. Khi chưa ai hạ, mỗi lần ăn lại đẩy lượt hạ đầu sang nhà kế tiếp."}
  think_fixed: {en: "At this table everybody lays on the fourth turn, so an eat shifts nothing and the opener lays first.", vi: "Bàn này ai cũng hạ ở lượt thứ tư, ăn cũng không đổi gì, nên người đi đầu luôn hạ trước."}
  opened: {en: "{name} opened.", vi: "{name} đi đầu."}
  not: {en: "It is not {name}.", vi: "Không phải {name}."}
  opener: {en: "Nobody ate before the laying, so the draw that leaves {left} in the nọc falls to the opener, {name}.", vi: "Không ai ăn trước vòng hạ nên người đi đầu là {name} hạ trước, khi bốc xong nọc còn {left} cây."}
  moved:
    en: "{opener} opened, and {eats} {eats:eat|eats} before the laying passed the first lay {eats} {eats:seat|seats} on, to {name}."
    vi: "{opener} đi đầu, trước khi có người hạ đã có {eats} lần ăn nên lượt hạ đầu chuyển tiếp {eats} nhà, tới {name}."
tai:
  called: {en: tai, vi: "tái"}
  ask: {en: "If nobody eats from here on, who has tái in this hand? Pick them all, or say nobody.", vi: "Nếu từ giờ không ai ăn nữa thì ván này những ai được tái? Chọn cho đủ, hoặc trả lời không ai."}
  think: {en: "Each eat on a laying turn leaves one more card in the nọc, and play goes on round the table to use it.", vi: "Mỗi lần ăn ở lượt hạ làm nọc dư ra một cây, ván cứ thế đi tiếp vòng quanh cho đến hết nọc."}
  think_house: {en: "Look at the house rules first.", vi: "Hãy xem lệ bàn trước đã."}
  not: {en: "The hand ends before the turn comes back to {names:and}.", vi: "Lượt chưa quay lại tới {names:and} thì ván đã hết."}
  more: {en: "The turn comes back to somebody whom you left out.", vi: "Còn có nhà được thêm lượt mà bạn chưa kể."}
  facts: {en: "{first} lays first. Eats on a laying turn: {eats}.", vi: "{first} hạ đầu. Số lần ăn ở lượt hạ: {eats}."}
  "off": {en: "This table plays without tái: the hand ends when everybody has had one laying turn.", vi: "Bàn này không chơi tái: mỗi nhà hạ một lượt là hết ván."}
  again: {en: "So the turn comes back to {names:and}.", vi: "Vậy lượt quay lại tới {names:and}."}
  none: {en: "So nobody gets another turn.", vi: "Vậy không ai được thêm lượt."}
rank:
  called: {en: rank, vi: "xếp hạng"}
  ask: {en: "Nobody went ù. Rank the players, the winner first.", vi: "Không ai ù. Hãy xếp hạng các nhà, từ nhất đến bét."}
  think:
    en: "Móm ranks last. Otherwise fewer points win. On a tie, a player who had no tái is ahead, and then the earlier laying turn wins."
    vi: "Móm xếp cuối. Còn lại ai ít điểm hơn thì xếp trên. Bằng điểm thì nhà không tái hơn nhà tái, rồi đến nhà hạ trước."
  think_no_tai:
    en: "Móm ranks last. Otherwise fewer points win. On a tie, the earlier laying turn wins."
    vi: "Móm xếp cuối. Còn lại ai ít điểm hơn thì xếp trên. Bằng điểm thì nhà hạ trước xếp trên."
  scores: {en: "Points: {scores}.", vi: "Điểm: {scores}."}
pay:
  called: {en: pay, vi: "chip, tính chip, trả chip"}
  ask: {en: "How many chips does {name} win in all? Write a loss with a minus sign.", vi: "Cả ván {name} được bao nhiêu chip? Nếu thua thì ghi số âm."}
  think: {en: "Settle the eaten cards first: they are paid however the hand ends. Then add the ending.", vi: "Tính các cây ăn trước, vì ván kết thúc kiểu gì cũng phải trả. Rồi cộng thêm phần cuối ván."}
  sign: {en: "The size is right, but the chips go the other way.", vi: "Số thì đúng, nhưng ngược dấu rồi: xem lại ai trả cho ai."}
  payments: {en: "The payments: {payments}.", vi: "Các khoản: {payments}."}
  listed: {en: "Add these up: {payments}.", vi: "Cộng các khoản này lại: {payments}."}
  no_payment: {en: "{name} neither pays nor is paid.", vi: "{name} không phải trả, cũng không được nhận khoản nào."}
  won: {en: "In all, {name} wins {chips}.", vi: "Cộng lại, {name} được {chips}."}
  lost: {en: "In all, {name} loses {chips}.", vi: "Cộng lại, {name} thua {chips}."}
  even: {en: "In all, {name} comes out even.", vi: "Cộng lại, {name} hòa."}
  facts: {en: "Payments to or from {name}: {count}.", vi: "{name} có {count} khoản phải trả hoặc được nhận."}
choice:
  called: {en: choice, vi: "chọn, trắc nghiệm"}
  ask: {en: "Choose one.", vi: "Chọn một."}
  think: {en: "The cards cannot tell you this one. What were you told of the custom?", vi: "Câu này nhìn bài không ra được. Bạn nhớ lệ ấy thế nào?"}
  not: {en: "Try another.", vi: "Chọn lại nhé."}
  rule_out: {en: "It is not “{option}”.", vi: "Không phải “{option}”."}
judgement:
  costs: {en: "That costs about {chips:.1f} chips.", vi: "Nước này thiệt khoảng {chips:.1f} chip."}
  equal: {en: "That is about as good as the coach's choice, {answer}.", vi: "Nước này cũng gần như ngang nước huấn luyện viên chọn là {answer}."}
best_discard:
  called: {en: best-discard, vi: "đánh cây nào"}
  ask: {en: "Which discard wins the most chips in the long run?", vi: "Đánh cây nào thì về lâu dài được nhiều chip nhất?"}
eat_or_draw:
  called: {en: eat-or-draw, vi: "ăn hay bốc"}
  ask: {en: "You may eat {card}. Should you eat, or draw?", vi: "Bạn ăn được {card}. Nên ăn hay nên bốc?"}
best_lay:
  called: {en: best-lay, vi: "hạ thế nào"}
  ask: {en: "Your laying turn. Lay, send and discard for the most chips.", vi: "Đến lượt bạn hạ. Hạ, gửi rồi đánh sao cho được nhiều chip nhất."}
safest_chot:
  called: {en: safest-chot, vi: "chốt an toàn"}
  ask: {en: "Your discard is a chốt. Which of your rác is least likely to be eaten?", vi: "Bạn phải đánh chốt. Trong các cây rác, cây nào khó bị ăn nhất?"}
  think: {en: "For each card, count the cạ that could eat it. Strike out those that need a card you can see.", vi: "Với từng cây, đếm các cạ ăn được nó, rồi gạch đi cạ nào cần một cây bạn đã thấy."}
  in_meld: {en: "{card} is in your phỏm. Choose among the rác.", vi: "{card} đang nằm trong phỏm. Hãy chọn trong các cây rác."}
  facts: {en: "It is one of these: {counts}. Then see what the cửa dưới threw and passed.", vi: "Nó là một trong các cây này: {counts}. Rồi xem cửa dưới đã đánh gì, đã bỏ qua cây nào."}
  count: {en: "{card} ({count} possible cạ)", vi: "{card} (còn {count} cạ)"}
  safer: {en: "Another card is safer.", vi: "Có cây an toàn hơn."}
holds:
  called: {en: holds, vi: "đọc bài"}
  ask: {en: "Which of these cards is the cửa dưới most likely to hold?", vi: "Trong những cây này, cửa dưới có khả năng đang cầm cây nào nhất?"}
  think: {en: "An eaten card has its cạ in the hand. A player seldom throws the neighbour of a card that is kept.", vi: "Đã ăn thì trên tay phải có cạ. Còn đã đánh cây nào thì ít khi giữ cây sát bên nó."}
  facts: {en: "The cửa dưới has eaten: {eaten}; and has thrown: {thrown}.", vi: "Cửa dưới đã ăn: {eaten}; đã đánh: {thrown}."}
  serves: {en: "{card} is in a possible cạ for the eaten {eaten}.", vi: "{card} nằm trong một cạ có thể đã ăn {eaten}."}
  threw: {en: "The cửa dưới threw {clue}, which would have been a cạ with {card}.", vi: "Cửa dưới đã đánh {clue}, mà nếu cầm {card} thì đó là cạ."}
  passed: {en: "The cửa dưới passed your {clue}, so had no cạ for it with {card}.", vi: "Cửa dưới đã không ăn {clue} của bạn, tức là {card} không nằm trong cạ nào ăn được cây ấy."}
  chance: {en: "The chance of holding {card} is about {chance:.0%}.", vi: "Khả năng đang cầm {card} là khoảng {chance:.0%}."}
  likelier: {en: "Another card is likelier.", vi: "Có cây khác nhiều khả năng hơn."}
by_the_book:
  called: {en: by-the-book, vi: "theo bí kíp"}
  u: {en: "Can you go ù now?", vi: "Bài này ù được chưa?"}
  take: {en: "{card} is thrown to you. Eat or draw?", vi: "Cửa trên đánh {card}. Ăn hay bốc?"}
  discard: {en: "Which card do you throw?", vi: "Đánh cây nào?"}
  lay: {en: "Lay, send and discard.", vi: "Hạ, gửi rồi đánh."}
  false_eat: {en: "That leaves an eaten card with no phỏm, which is ăn láo.", vi: "Thế là cây ăn không có phỏm, thành ăn láo."}
  is_u: {en: "{melds:and} leave at most one card. That is ù, so take it now.", vi: "Có {melds:and}, lẻ không quá một cây. Ù được thì ù ngay."}
  no_u: {en: "Not yet. With {melds:and} in phỏm, {left} are left over.", vi: "Chưa ù. Xếp {melds:and} thì vẫn thừa {left}."}
  laid: {en: "{moves}. That leaves {points} {points:point|points}.", vi: "{moves}. Thế là còn {points} điểm."}
  sends: {en: "Look for sends before you discard: a sent card counts nothing.", vi: "Trước khi đánh nhớ tìm cây gửi: cây đã gửi không tính điểm."}
  no_sends: {en: "There is nothing to send.", vi: "Không có cây nào để gửi."}
  as_good: {en: "{own} is about as good as {best}.", vi: "{own} cũng được, chẳng kém {best}."}
reading:
  needed: {en: "{who} must hold {cards:and} for the eaten {eaten:and}.", vi: "{who} phải cầm {cards:and} thì cây ăn {eaten:and} mới có phỏm."}
  others: {en: Other players, vi: Các nhà khác}
  turned_up: {en: "Their cards are turned up now. Your answer is judged by what you could know.", vi: "Bài cửa dưới đã lật lên. Đúng sai chỉ tính theo những gì bạn thấy được."}
behind:
  called: {en: behind, vi: "ăn bằng cạ nào"}
  ask: {en: "The cửa dưới ate {at.cards}. Pick every cạ that they may have eaten it with.", vi: "Cửa dưới đã ăn {at.cards}. Chọn mọi cạ mà họ có thể đã dùng để ăn."}
  think: {en: "List the cạ for the card. Strike out each that needs a card in sight, or one that another eaten card must have.", vi: "Kể ra các cạ ăn được cây ấy. Gạch cạ nào cần một cây đã lộ, hoặc một cây đã bị trói với cây ăn khác."}
  in_sight: {en: "Not {ca}: you can see {cards:and}.", vi: "Không phải {ca}: {cards:and} đã lộ hoặc đang trên tay bạn."}
  taken: {en: "Not {ca}: that would leave no phỏm for the eaten {eaten:or}.", vi: "Không phải {ca}: thế thì cây ăn {eaten:or} không còn phỏm."}
  facts: {en: "In sight, of the cards round {card}: {cards}.", vi: "Những cây quanh {card} đã lộ: {cards}."}
  cas: {en: "The cửa dưới holds {cas:or}.", vi: "Cửa dưới đang cầm {cas:or}."}
  sure: {en: "So {cards:and} will not come to you, and can eat nothing else.", vi: "Vậy đừng chờ {cards:and}, cũng khỏi lo {cards:cây|mấy cây} ấy ăn bài mình."}
not_held:
  called: {en: not-held, vi: "chắc chắn không cầm"}
  ask: {en: "Which of these cards does the cửa dưới surely not hold? Pick them all.", vi: "Cửa dưới chắc chắn không cầm những cây nào trong số này? Chọn hết."}
  think: {en: "A card is not theirs if it lies on the table, or if another player needs it for an eaten card.", vi: "Cây đã nằm trên bàn, hoặc cây mà nhà khác phải giữ cho cây đã ăn, thì cửa dưới không thể cầm."}
  not_asked: {en: "{card} is not one of the cards asked about.", vi: "Câu này không hỏi {card}."}
  may: {en: "The cửa dưới may hold {card}: it is unseen, and nobody else must have it.", vi: "Cửa dưới vẫn có thể cầm {card}: cây ấy chưa lộ, cũng không ai buộc phải giữ."}
  must: {en: "The cửa dưới may need {card} for their own eaten card.", vi: "Chính cửa dưới có thể đang giữ {card} cho cây họ đã ăn."}
  look_at_table: {en: "Look through the discards again.", vi: "Nhìn lại các cây đã đánh."}
  look_at_eats: {en: "Which cạ can be behind the others' eaten cards?", vi: "Các nhà khác đã ăn bằng cạ nào?"}
  facts: {en: "Eaten by the other players: {eaten}.", vi: "Các nhà khác đã ăn: {eaten}."}
  in_sight: {en: "You can see {cards:and}.", vi: "{cards:and} đã lộ."}
  any: {en: "The cửa dưới may hold any of them.", vi: "Cây nào cửa dưới cũng có thể cầm."}
safe_cards:
  called: {en: safe-cards, vi: "cây nào an toàn"}
  ask: {en: "Which of your cards can the cửa dưới surely not eat? Pick them all, in a phỏm or not, or say none.", vi: "Cây nào của bạn cửa dưới chắc chắn không ăn được? Chọn hết, kể cả cây trong phỏm, hoặc trả lời không có."}
  think: {en: "A card is safe if each cạ for it needs a card that you can see, or one that is tied to an eaten card.", vi: "Cây an toàn là cây mà cạ nào ăn nó cũng cần một cây đã lộ, hoặc một cây đã bị trói với cây ăn."}
  not_yours: {en: "{card} is not a card that you could throw.", vi: "{card} không phải cây bạn đánh được."}
  eaten_by: {en: "{ca} could eat {card}.", vi: "Cạ {ca} ăn được {card}."}
  look_at_table: {en: "Look for a card whose neighbours are all in sight.", vi: "Tìm cây nào mà các cây quanh nó đã lộ gần hết."}
  look_at_eats: {en: "Which unseen cards are tied to an eaten card?", vi: "Những cây chưa lộ nào đã bị trói với cây ăn?"}
  facts: {en: "You have {count} safe {count:card|cards}.", vi: "Bạn có {count} cây an toàn."}
  no_ca: {en: "No unseen cạ is left for {cards:or}.", vi: "Không còn cạ nào ăn được {cards:or}."}
  claimed: {en: "{card} would need {cas:or}, which leaves no phỏm for the eaten {eaten:or}.", vi: "Ăn {card} phải có {cas:or}, mà thế thì cây ăn {eaten:or} hết phỏm."}
  none: {en: "Each of your cards has a cạ that could eat it.", vi: "Cây nào của bạn cũng còn cạ ăn được."}
