usual: {en: the usual rules, vi: luật thông thường}
