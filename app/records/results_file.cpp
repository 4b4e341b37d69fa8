#include "app/records/results_file.h"

#include <algorithm>
#include <cerrno>
#include <set>

#include "app/base/text_file.h"

namespace roofline {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::string systemReason() {
  return std::generic_category().message(errno);
}

// One line, or several for a removal, which can name any number of results.
std::string linesOf(const Record& record) {
  std::string line = encode(record);
  if (line.size() <= maxLineBytes) return line + '\n';
  const auto* removal = std::get_if<Removal>(&record);
  if (removal == nullptr || removal->results.size() == 1)
    throw FormatError(
        phrase("A record is past the limit of 4 MiB for a line, so it cannot be saved."));
  const auto middle = removal->results.begin() + std::ssize(removal->results) / 2;
  return linesOf(Removal{{removal->results.begin(), middle}, removal->removed}) +
         linesOf(Removal{{middle, removal->results.end()}, removal->removed});
}

class Parser {
 public:
  Parser(std::string name, std::size_t longestLine)
      : name_(std::move(name)), longestLine_(longestLine) {}

  void readLine(std::string_view line, int number) {
    if (line.starts_with(byteOrderMark)) line.remove_prefix(byteOrderMark.size());
    if (line.ends_with(byteOrderMark)) line.remove_suffix(byteOrderMark.size());
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) return;
    try {
      keep(decode(line, longestLine_));
    } catch (const FormatError& error) {
      throw Error(
          phrase("%1 cannot be opened: at line %2, %c.", name_, number).because(error.message()));
    } catch (const Error& error) {
      // Joining files glues the next one's first record to a last line without a line break.
      const auto glued = line.rfind(R"({"type":"hello")");
      if (glued != std::string_view::npos && glued > 0 && !splitting_) {
        splitting_ = true;
        readLine(line.substr(0, glued), number);
        readLine(line.substr(glued), number);
        splitting_ = false;
        return;
      }
      skip(error, number);
    }
  }

  FileContents finish() {
    if (contents_.records.empty()) throw Error(phrase("%1 holds no records.", name_));
    return std::move(contents_);
  }

 private:
  void keep(std::optional<Record> record) {
    if (!record || !belongsInFile(*record)) return;
    if (const auto* device = std::get_if<Device>(&*record)) devices_.insert(device->id);
    if (const auto* result = std::get_if<Result>(&*record);
        result != nullptr && !devices_.contains(result->device)) {
      throw Error(phrase("no earlier line describes its device “%1”", result->device));
    }
    contents_.records.push_back(std::move(*record));
  }

  void skip(const Error& error, int number) {
    if (contents_.records.empty()) {
      throw Error(phrase("%1 is not a results file: at line %2, %c.", name_, number)
                      .because(error.message()));
    }
    if (contents_.skippedLines++ == 0) {
      contents_.firstProblem = phrase("%1, line %2: %c.", name_, number).because(error.message());
    }
  }

  std::string name_;
  std::size_t longestLine_;
  FileContents contents_;
  std::set<std::string> devices_;
  bool splitting_ = false;
};

}  // namespace

FileContents parseResults(std::string_view text, const std::string& name, std::size_t longestLine) {
  Parser parser(name, longestLine);
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    parser.readLine(text.substr(0, end), number);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parser.finish();
}

Message damageIn(const FileContents& contents) {
  if (contents.skippedLines == 0) return {};
  return phrase("Damaged lines were skipped: %1. All others were read. The first: %c",
                contents.skippedLines)
      .because(contents.firstProblem);
}

FileContents readResults(const std::filesystem::path& path) {
  return parseResults(readFile(path, maxFileBytes), path.filename().string());
}

std::string encodeAll(const std::vector<Record>& records) {
  std::string text = encode(Hello{}) + '\n';
  for (const auto& record : records) {
    text += linesOf(record);
    if (text.size() > maxFileBytes)
      throw Error(
          phrase("These results are past the limit of 256 MiB for one file. Remove some first."));
  }
  return text;
}

void ResultsAppender::Closer::operator()(std::FILE* file) const {
  // Unbuffered, so closing has nothing left to lose.
  static_cast<void>(std::fclose(file));
}

ResultsAppender::ResultsAppender(std::filesystem::path path)
    : path_(std::move(path)), file_(std::fopen(path_.string().c_str(), "a+b")) {
  if (!file_ || std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) {
    throw Error(phrase("Cannot write %1: %2.", path_.string(), systemReason()));
  }
  append(Hello{});
}

bool ResultsAppender::endsMidLine() {
  const bool cut = std::fseek(file_.get(), -1, SEEK_END) == 0 && std::fgetc(file_.get()) != '\n';
  // C requires a seek between a read and a write; it fails only on pipes, where none is needed.
  static_cast<void>(std::fseek(file_.get(), 0, SEEK_END));
  return cut;
}

void ResultsAppender::append(const Record& record) {
  write((endsMidLine() ? "\n" : "") + linesOf(record));
}

void ResultsAppender::write(const std::string& lines) {
  const std::uintmax_t before = std::max(0L, std::ftell(file_.get()));
  // The margin is for a line that another writer adds at the same moment.
  if (before + lines.size() + maxLineBytes > maxFileBytes)
    throw FileFull(
        phrase("%1 has reached the limit of 256 MiB. Choose another file.", path_.string()));
  const std::size_t written = std::fwrite(lines.data(), 1, lines.size(), file_.get());
  if (written == lines.size()) return;
  const std::string reason = systemReason();
  // A file that starts with a cut line would be refused.
  std::error_code ignored;
  if (std::filesystem::file_size(path_, ignored) == before + written)
    std::filesystem::resize_file(path_, before, ignored);
  throw Error(phrase("Cannot write %1: %2.", path_.string(), reason));
}

}  // namespace roofline
