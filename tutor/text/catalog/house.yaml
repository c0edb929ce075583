usual: {en: the usual rules, vi: luật thông thường}
sets: {en: House rules, vi: Lệ bàn}
title: {en: "House rules · {number}/{count}", vi: "Lệ bàn · câu {number}/{count}"}
rest: {en: Skip the rest, vi: Bỏ qua các câu sau}
yours: {en: "Which is it at your table?", vi: "Nhà bạn chơi thế nào?"}
yours_or_number: {en: "Which is it at your table? For another number of chips, type it.", vi: "Nhà bạn chơi thế nào? Tính số chip khác thì cứ gõ số ấy."}
number_how: {en: "(type the chips; Enter keeps: {now})", vi: "(gõ số chip; Enter là giữ: {now})"}
prices: {en: "Are these your prices, in chips? Choose one to change it.", vi: "Nhà bạn có tính chip thế này không? Khoản nào khác thì chọn để sửa."}
prices_right: {en: These are right, vi: Đúng cả rồi}
one_price: {en: "How many chips for {what}? Type the number.", vi: "Khoản “{what}” là mấy chip? Gõ số."}
three_prices: {en: "How many chips for {what}? Type three numbers.", vi: "Khoản “{what}” là mấy chip? Gõ ba số."}
keep: {en: "Keep {value}", vi: "Giữ {value}"}
summary: {en: "Your answers: {rules}.", vi: "Lệ bạn vừa chọn: {rules}."}
name: {en: "What are these rules called? Type a name, or take this one.", vi: "Đặt tên cho bộ lệ này. Gõ tên, hoặc lấy tên sẵn."}
name_how: {en: "(Enter: {name})", vi: "(Enter: {name})"}
keep_as: {en: "Keep as “{name}”", vi: "Lưu là “{name}”"}
own_name: {en: My family, vi: Nhà mình}
unnamed: {en: Set one by one, vi: Lệ đặt lẻ từng mục}
earlier: {en: Earlier rules, vi: Lệ cũ}
earlier_kept: {en: "The rules that were in force are kept as “{name}”.", vi: "Lệ đang dùng lúc nãy được giữ lại dưới tên “{name}”."}
in_force: {en: "In force: “{name}”. Where it differs from the usual rules: {rules}.", vi: "Đang chơi theo lệ “{name}”. Khác luật thông thường ở chỗ: {rules}."}
usual_in_force: {en: "The usual rules are in force.", vi: "Đang chơi theo luật thông thường."}
in_use: {en: in force, vi: đang dùng}
new: {en: "Add another table's rules", vi: Thêm lệ của một bàn khác}
use: {en: Use, vi: Dùng}
change: {en: Change, vi: Sửa}
export: {en: Save as a file, vi: Xuất ra tệp}
remove: {en: Remove, vi: Xóa}
back: {en: Back, vi: Quay lại}
sure: {en: "Remove these rules for good?", vi: "Xóa hẳn bộ lệ này?"}
keep_it: {en: Keep them, vi: Giữ lại}
removed: {en: "“{name}” is removed.", vi: "Đã xóa “{name}”."}
exported:
  en: "The rules are in {path}\nWhoever gets that file opens it with “phom rules FILE”."
  vi: "Đã ghi lệ ra {path}\nAi nhận được tệp ấy thì mở bằng “phom rules TỆP”."
file_kept: {en: "The rules that were in that file are kept as {path}", vi: "Bộ lệ vốn có trong tệp ấy được giữ lại ở {path}"}
overruled: {en: "has no effect while {key} is true", vi: "không có tác dụng khi {key} là true"}
