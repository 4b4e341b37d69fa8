#include "app/engine/ptx/module.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <iomanip>
#include <span>
#include <sstream>
#include <tuple>
#include <utility>

#include "app/base/format.h"
#include "app/catalog/lexer.h"

namespace roofline::ptx {
namespace {

constexpr std::string_view spaces = " \t\r\n";

std::string trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return std::string(text.substr(first, text.find_last_not_of(spaces) + 1 - first));
}

std::vector<std::string> splitOperands(std::string_view text) {
  std::vector<std::string> operands;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : ',';
    depth += static_cast<int>(c == '{' || c == '[' || c == '(') -
             static_cast<int>(c == '}' || c == ']' || c == ')');
    if (c != ',' || depth > 0) continue;
    if (std::string operand = trimmed(text.substr(start, i - start)); !operand.empty())
      operands.push_back(std::move(operand));
    start = i + 1;
  }
  return operands;
}

class Parser {
 public:
  Parser(Module& module, const std::string& fileName) : module_(module), text_(module.text) {
    for (const auto& [number, path] : filesOf(text_)) {
      if (std::filesystem::path(path).filename() == fileName) sourceFile_ = number;
    }
  }

  void parse() {
    for (std::size_t start = module_.headerEnd; start < text_.size(); start = at_) {
      const std::size_t stop = text_.find_first_of("{;", start);
      if (stop == std::string_view::npos) return;
      const std::string_view header = text_.substr(start, stop - start);
      const std::size_t entry = header.find(".entry");
      const std::size_t keyword = std::min(entry, header.find(".func"));
      at_ = stop + 1;
      if (text_[stop] == ';' || keyword == std::string_view::npos) continue;
      const bool isKernel = entry != std::string_view::npos;
      module_.functions.push_back(
          {isKernel ? trimmed(header.substr(entry + 6, header.find('(', entry) - entry - 6)) : "",
           isKernel, start + keyword, at_, module_.instructions.size()});
      parseBody();
    }
  }

 private:
  using Place = std::tuple<int, int, int>;  // File, line and column.

  std::string_view takeThrough(char last) {
    const std::size_t end = std::min(text_.find(last, at_), text_.size() - 1) + 1;
    const std::size_t start = std::exchange(at_, end);
    return text_.substr(start, end - start - 1);
  }

  void parseBody() {
    labels_.clear();
    startsBlock_ = true;
    sourceLine_ = 0;
    for (int depth = 1; depth > 0 && (at_ = text_.find_first_not_of(spaces, at_)) < text_.size();) {
      const char first = text_[at_];
      const std::size_t afterName = text_.find_first_of(" \t\r\n:;.", at_);
      const std::size_t next = text_.find_first_not_of(spaces, afterName);
      if (first == '{' || first == '}') {
        depth += first == '{' ? 1 : -1;
        ++at_;
      } else if (text_.substr(at_, 4) == ".loc" && std::isspace(text_.at(at_ + 4)) != 0) {
        locate(std::string(takeThrough('\n').substr(4)));
      } else if (first == '.') {
        takeThrough(';');
      } else if (next < text_.size() && text_[next] == ':') {
        labels_[trimmed(takeThrough(':'))] = module_.blocks.size();
        startsBlock_ = true;
      } else {
        parseInstruction();
      }
    }
  }

  // An inlined line names its caller's place, which has been seen before.
  void locate(const std::string& directive) {
    const auto placeAt = [&](std::size_t offset) {
      Place place;
      std::istringstream(directive.substr(offset)) >> std::get<0>(place) >> std::get<1>(place) >>
          std::get<2>(place);
      return place;
    };
    const Place place = placeAt(0);
    const std::size_t inlined = directive.find("inlined_at");
    const bool own = std::get<0>(place) == sourceFile_;
    sourceLine_ = own ? std::get<1>(place) : 0;
    if (sourceLine_ == 0 && inlined != std::string::npos)
      sourceLine_ = lines_[placeAt(inlined + 10)];
    lines_[place] = sourceLine_;
  }

  void parseInstruction() {
    ptxLine_ += static_cast<int>(std::ranges::count(text_.substr(counted_, at_ - counted_), '\n'));
    counted_ = at_;
    if (std::exchange(startsBlock_, false)) module_.blocks.push_back({module_.instructions.size()});
    ++module_.blocks.back().count;
    Instruction instruction{.begin = at_,
                            .ptxLine = ptxLine_,
                            .sourceLine = sourceLine_,
                            .block = module_.blocks.size() - 1,
                            .function = module_.functions.size() - 1};
    std::string rest = trimmed(takeThrough(';'));
    instruction.end = at_;
    const auto takeWord = [&] {
      const std::size_t end = std::min(rest.find_first_of(" \t\r\n{[%", 2), rest.size());
      std::string word = rest.substr(0, end);
      rest = trimmed(rest.substr(end));
      return word;
    };
    if (rest.starts_with('@')) {
      const std::size_t end = rest.find_first_of(spaces);
      instruction.guard = rest.substr(0, end) + ' ';
      rest = trimmed(rest.substr(std::min(end, rest.size())));
    }
    instruction.opcode = takeWord();
    instruction.operands = splitOperands(rest);
    startsBlock_ = instruction.is({"bra", "brx", "ret", "exit", "trap"});
    if (instruction.is({"bra"}) && labels_.contains(instruction.operands.at(0)))
      module_.blocks.at(labels_.at(instruction.operands[0])).loopHead = true;
    module_.instructions.push_back(std::move(instruction));
  }

  Module& module_;
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t counted_ = 0;  // Up to where `ptxLine_` counts.
  int ptxLine_ = 1;
  int sourceFile_ = -1;
  int sourceLine_ = 0;
  bool startsBlock_ = true;
  std::map<Place, int> lines_;
  std::map<std::string, std::size_t> labels_;  // Those seen so far, with their blocks.
};

// The first line, from this one on or just before it, that has a / or a %. 0 if none is near.
int dividingLineNear(int line, const std::string& source) {
  const std::vector<Token> tokens = lex(source).code;
  const std::vector<int> lines = linesOfTokens(source);
  for (const int distance : {0, 1, 2, 3, -1, -2}) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (lines.at(i) == line + distance && isOneOf(tokens[i], {"/", "%", "/=", "%="}))
        return lines[i];
    }
  }
  return 0;
}

// The optimiser gives no line to code that it has merged, moved or expanded. That takes the next
// line in its block, or else the last one before it.
void fillMissingLines(Module& module, const std::string& source) {
  int before = 0;
  for (const BasicBlock& block : module.blocks) {
    const auto all = std::span(module.instructions).subspan(block.first, block.count);
    int next = 0;
    for (auto each = all.rbegin(); each != all.rend(); ++each) {
      if (each->sourceLine == 0 && each->is({"div", "rem"}))
        each->sourceLine = dividingLineNear(before, source);
      next = each->sourceLine = each->sourceLine > 0 ? each->sourceLine : next;
    }
    for (Instruction& each : all)
      before = each.sourceLine = each.sourceLine > 0 ? each.sourceLine : before;
  }
}

}  // namespace

void blankComments(std::string& text) {
  for (std::size_t at = 0; (at = text.find_first_of("/\"", at)) != std::string::npos;) {
    const bool quoted = text[at] == '"';
    const bool toLineEnd = text.compare(at, 2, "//") == 0;
    if (!quoted && !toLineEnd && text.compare(at, 2, "/*") != 0) {
      ++at;
      continue;
    }
    const std::string_view closer = quoted ? "\"" : (toLineEnd ? "\n" : "*/");
    const std::size_t end =
        std::min(text.find(closer, at + 1), text.size() - closer.size()) + closer.size();
    for (; at < end; ++at) {
      if (!quoted && text[at] != '\n') text[at] = ' ';
    }
  }
}

std::map<int, std::string> filesOf(std::string_view text) {
  std::map<int, std::string> files;
  for (std::size_t at = 0; (at = text.find(".file", at)) != std::string::npos; ++at) {
    std::istringstream words(std::string(text.substr(at + 5, text.find('\n', at) - at - 5)));
    int number = 0;
    std::string quoted;
    if (!(words >> number >> std::quoted(quoted, '"', '\0'))) continue;
    // A byte beyond ASCII is written as in C.
    std::string& path = files[number];
    for (std::size_t i = 0; i < quoted.size(); ++i) {
      const bool escaped = quoted[i] == '\\' && i + 1 < quoted.size();
      const bool octal = escaped && std::isdigit(static_cast<unsigned char>(quoted[i + 1])) != 0;
      path += octal ? static_cast<char>(std::stoi(quoted.substr(i + 1, 3), nullptr, 8))
                    : quoted[i + static_cast<int>(escaped)];
      i += octal ? 3 : static_cast<int>(escaped);
    }
  }
  return files;
}

bool Instruction::is(std::initializer_list<std::string_view> names) const {
  return std::ranges::count(names, name()) > 0;
}

bool Instruction::has(std::string_view modifier) const {
  for (std::size_t at = 0; (at = opcode.find('.', at)) != std::string::npos;) {
    ++at;
    if (std::string_view(opcode).substr(at, opcode.find_first_of(".:", at) - at) == modifier)
      return true;
  }
  return false;
}

Module::Module(std::string ptx, const SourceFile& source) : text(std::move(ptx)) {
  blankComments(text);
  headerEnd = std::min(text.find('\n', text.find(".address_size")), text.size());
  Parser(*this, std::filesystem::path(source.path).filename().string()).parse();
  fillMissingLines(*this, source.text);
}

const Instruction* Module::atLine(int ptxLine) const {
  const auto found = std::ranges::lower_bound(instructions, ptxLine, {}, &Instruction::ptxLine);
  return found != instructions.end() && found->ptxLine == ptxLine ? &*found : nullptr;
}

void Edits::replace(std::size_t begin, std::size_t end, std::string text) {
  changes_[begin].replacement = std::move(text);
  changes_[begin].removed = end - begin;
}

void Edits::replace(const Instruction& instruction, const std::string& code) {
  replace(instruction.begin, instruction.end, "{ " + code + " }");
}

std::string Edits::apply() const {
  std::string text;
  std::size_t copied = 0;
  for (const auto& [at, change] : changes_) {
    text += module_.text.substr(copied, at - copied) + change.inserted + change.replacement;
    copied = at + change.removed;
  }
  return text + module_.text.substr(copied);
}

std::string textOf(const Instruction& instruction) {
  return instruction.guard + instruction.opcode + ' ' + join(instruction.operands, ", ") + ';';
}

}  // namespace roofline::ptx
