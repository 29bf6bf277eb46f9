import type { Words } from './sheet-faults';

export const sheetFaults: Words = {
  row: (row) => `第 ${row} 列`,
  cell: (row, column) => `第 ${row} 列 ${column} 欄`,
  named: (place, column) => `${place}（${column}）`,
  inWorksheet: (name, place) => `工作表 ${name} 的${place}`,

  notText: '檔案不是 UTF-8 文字；請另存為「CSV UTF-8」或 .xlsx',
  strayQuote: '有一個雙引號的位置不對；請用雙引號括住整格，格內的雙引號則連寫兩次',
  notWorkbook: '檔案已損壞、設有密碼，或不是 .xlsx 活頁簿；請重新存成 .xlsx 或 CSV',
  unpacksTooLarge: (megabytes) => `活頁簿解壓縮後超過 ${megabytes} MB 的上限`,
  tooManyWorksheets: (most) => `活頁簿超過 ${most} 張工作表的上限`,
  tooManyRows: (most) => `試算表超過 ${most} 列的上限`,
  tooManyColumns: (most) => `試算表超過 ${most} 欄的上限`,

  noHeader: (columns) => `找不到寫著欄名的標題列，例如 ${columns.join('、')}`,
  noColumn: (name) => `標題列缺少 "${name}" 欄`,
  columnTwice: (name) => `"${name}" 欄出現了兩次`,
  noRows: '標題列下面沒有內容',

  plainNumber: '單純的數字（例如 3）',
  misspelt: (typed, meant) => `不認得 ${typed}；你是指 "${meant}" 嗎？`,
  disagrees: (found, earlier) => `這裡是 ${found}，但上面有一列是 ${earlier}`,
  date: '已被轉成日期；請把儲存格格式設為文字，再重新輸入',
  formulaError: (error) => `這一格是錯誤值 ${error}`,
  noResult: '這一格有公式，卻沒有計算結果；請用試算表軟體開啟後再存檔',
};
