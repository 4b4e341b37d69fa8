#include "app/catalog/user_program.h"

#include <algorithm>
#include <map>

#include "app/base/error.h"
#include "app/base/format.h"
#include "app/base/hash.h"
#include "app/base/text_file.h"
#include "app/base/words.h"
#include "app/catalog/edited_source.h"
#include "app/catalog/launch_lines.h"
#include "app/catalog/lexer.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

fs::path wholePath(const fs::path& path) {
  return fs::absolute(path).lexically_normal();
}

std::vector<fs::path> localIncludeFolders(const std::vector<std::string>& flags,
                                          const fs::path& folder) {
  std::vector<fs::path> folders;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (!flags[i].starts_with("-I")) continue;
    const fs::path named =
        flags[i] == "-I" && i + 1 < flags.size() ? flags[i + 1] : flags[i].substr(2);
    if (named.is_relative()) folders.push_back(wholePath(folder / named / "").parent_path());
  }
  return folders;
}

// By their whole paths.
std::map<fs::path, std::string> readWithHeaders(std::vector<fs::path> unread,
                                                const std::vector<fs::path>& includeFolders) {
  std::map<fs::path, std::string> files;
  std::size_t bytes = 0;
  while (!unread.empty()) {
    const fs::path path = unread.back();
    unread.pop_back();
    if (files.contains(path)) continue;
    const std::string& text = files[path] = readProgramFile(path);
    bytes += text.size();
    if (bytes > maxProgramBytes)
      throw Error(
          phrase("The sources and their local headers are past the limit of 2 MiB. Name a "
                 "library's headers with a whole path, as in -I/opt/library/include."));
    for (const std::string& include : includesOf(text)) {
      std::vector<fs::path> places = includeFolders;
      if (include.front() == '"') places.insert(places.begin(), path.parent_path());
      const fs::path name = include.substr(1);
      const auto found = std::ranges::find_if(places, [&](const fs::path& place) {
        std::error_code ignored;
        return name.is_relative() && fs::is_regular_file(place / name, ignored);
      });
      if (found != places.end()) unread.push_back(wholePath(*found / name));
    }
  }
  return files;
}

bool isInside(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

}  // namespace

bool isSourceFile(const fs::path& path) {
  return isOneOf(upperCase(path.extension().string()),
                 {".CU", ".CPP", ".CC", ".CXX", ".C", ".CUH", ".H", ".HPP"});
}

std::string readProgramFile(const fs::path& path) {
  const std::string bytes = readFile(path, maxProgramBytes);
  if (bytes.find('\0') != std::string::npos)
    throw Error(phrase("Cannot read %1: %c.", path.string()).because(notUtf8()));
  // Left as GBK, a character that ends in the byte of a backslash would hide the next line.
  return withPlainSpaces(isUtf8(bytes) ? bytes : fromGbk(bytes));
}

std::vector<std::string> includesOf(const std::string& text) {
  std::vector<std::string> names;
  for (const auto& directive : lex(text).directives) {
    if (directive.size() < 3 || directive[1] != "include") continue;
    const std::string_view rest(directive[2].data(),
                                directive.back().data() + directive.back().size());
    if (rest.front() == '"' || rest.front() == '<')
      names.emplace_back(rest.substr(0, rest.find_first_of("\">", 1)));
  }
  return names;
}

GatheredProgram gatherProgram(const std::vector<std::string>& names,
                              const std::vector<std::string>& flags,
                              const std::vector<std::string>& arguments, const fs::path& folder) {
  UserProgram program{.flags = flags, .arguments = arguments, .folder = wholePath(folder).string()};
  if (names.size() == 1 && !isSourceFile(names.front())) {
    if (!flags.empty())
      throw Error(phrase("%1 is not a source file, so nvcc's flags do not apply.", names.front()));
    std::error_code ignored;
    const fs::path here = wholePath(folder / names.front());
    program.command = fs::is_regular_file(here, ignored) ? here.string() : names.front();
    return {program, wholePath(folder)};
  }
  std::vector<fs::path> paths;
  for (const std::string& name : names) {
    if (!isSourceFile(name))
      throw Error(phrase(
          "%1 is not a source file. A program's arguments go after --, as in: mine.cu -- 4096",
          name));
    paths.push_back(wholePath(folder / name));
  }
  std::vector<fs::path> includeFolders = localIncludeFolders(flags, folder);
  const auto files = readWithHeaders(paths, includeFolders);
  std::erase_if(includeFolders, [&](const fs::path& each) {
    return std::ranges::none_of(files,
                                [&](const auto& file) { return isInside(file.first, each); });
  });

  fs::path root = paths.at(0).parent_path();
  const auto widen = [&](const fs::path& path) {
    while (!isInside(path, root)) root = root.parent_path();
  };
  for (const auto& file : files) widen(file.first);
  std::ranges::for_each(includeFolders, widen);
  const auto relative = [&](const fs::path& path) {
    return path.lexically_relative(root).generic_string();
  };
  for (const auto& [path, text] : files) program.files.push_back({relative(path), text});
  std::ranges::transform(includeFolders, std::back_inserter(program.includeFolders), relative);
  for (const fs::path& path : paths) {
    const bool isHeader = upperCase(path.extension().string()).find('H') != std::string::npos;
    if (!isHeader && std::ranges::count(program.units, relative(path)) == 0)
      program.units.push_back(relative(path));
  }
  if (program.units.empty())
    throw Error(phrase("%1 is a header. Choose the file that has main().", names.front()));
  return {program, root};
}

std::string nameOf(const UserProgram& program) {
  std::vector<std::string> words =
      program.units.empty() ? std::vector{program.command} : program.units;
  for (std::string& word : words) word = fs::path(word).filename().string();
  std::string name = join(words, " ");
  if (!program.arguments.empty()) name += ' ' + joinWords(program.arguments);
  std::ranges::replace_if(
      name, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
  constexpr std::size_t longest = 120;
  return name.size() <= longest
             ? name
             : name.substr(0, name.rfind(' ', longest)) + "… " + fingerprint(name).substr(0, 4);
}

std::string versionOf(const UserProgram& program) {
  std::string all = joinWords(program.flags) + program.command;
  for (const SentFile& file : program.files) all += file.path + '\n' + file.text;
  return fingerprint(all);
}

Params paramsOf(const Dim3& grid, const Dim3& block, int sharedBytes) {
  Params params{{"grid", formatExtent(grid, "x")}, {"block", formatExtent(block, "x")}};
  if (sharedBytes > 0) params["shared"] = std::to_string(sharedBytes);
  return params;
}

void applyParams(const Params& params, Launch& launch) {
  launch.sharedBytes = 0;
  for (const char* key : {"grid", "block", "shared"}) {
    if (params.contains(key)) applyShape(key, params.at(key), launch);
  }
}

}  // namespace roofline
