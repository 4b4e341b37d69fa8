#include <random>

#include "app/base/words.h"
#include "app/catalog/diagnostics.h"
#include "app/catalog/user_program.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

TEST(UserProgram, LocalHeadersComeAlongWithTheirFolders) {
  const Scratch scratch;
  for (const char* folder : {"lab 1", "common", "include"})
    std::filesystem::create_directory(scratch / folder);
  scratch.write("lab 1/main.cu",
                "#include <stdio.h>\n#include \"../common/a.h\"\n# include <b.h>\n// #include "
                "\"unused.h\"\n");
  scratch.write("lab 1/unused.h", "");
  scratch.write("common/a.h", "#include \"a.h\"\n");
  scratch.write("include/b.h", "");
  const UserProgram program =
      gatherProgram({"main.cu"}, {"-I", "../include"}, {"a b"}, scratch / "lab 1").program;
  std::vector<std::string> paths;
  for (const SentFile& file : program.files) paths.push_back(file.path);
  EXPECT_EQ(paths, (std::vector<std::string>{"common/a.h", "include/b.h", "lab 1/main.cu"}));
  EXPECT_EQ(program.includeFolders, std::vector<std::string>{"include"});
  EXPECT_EQ(nameOf(program), "main.cu \"a b\"");
}

TEST(UserProgram, AFileReadsTheSameHoweverItWasSaved) {
  const Scratch scratch;
  const std::string clean = "// 矩阵誠\nint x;\n";
  EXPECT_EQ(readProgramFile(scratch.write("gbk.cu", "// \xBE\xD8\xD5\xF3\xD5\x5C\r\nint x;\r\n")),
            clean);
  EXPECT_EQ(readProgramFile(scratch.write("bom.cu", "\xEF\xBB\xBF" + clean)), clean);
  EXPECT_EQ(readProgramFile(scratch.write("latin.cu", "/* caf\xE9 \xFF*/\nint x;\n")),
            "/* caf */\nint x;\n");
  EXPECT_TRUE(contains(
      errorOf([&] { readProgramFile(scratch.write("wide.cu", std::string("i\0n\0", 4))); }),
      "UTF-16"));
  EXPECT_TRUE(contains(
      errorOf([&] { readProgramFile(scratch.write("big.cu", std::string(3 << 20, ' '))); }),
      "limit"));
}

TEST(UserProgram, WordsComeBackAsTheyWere) {
  std::mt19937 random(15);
  const std::string_view letters = "a \"'\\$\t";
  for (int round = 0; round < 500; ++round) {
    std::vector<std::string> words(random() % 4);
    for (std::string& word : words) {
      for (auto left = random() % 5; left > 0; --left) word += letters[random() % letters.size()];
    }
    EXPECT_EQ(splitWords(joinWords(words)), words);
  }
}

TEST(UserProgram, AShapeIsReadAsPeopleTypeIt) {
  Launch launch;
  applyParams({{"grid", "1000 / 256"}, {"block", "dim3(16, 8)"}, {"shared", "4*256"}}, launch);
  EXPECT_EQ(paramsOf(launch.grid, launch.block, launch.sharedBytes),
            (Params{{"grid", "4"}, {"block", "16x8"}, {"shared", "1024"}}));
  for (const char* wrong : {"", "0", "n", "2048", "1x1x1x1"})
    EXPECT_TRUE(contains(errorOf([&] {
                           applyParams({{"block", wrong}}, launch);
                         }),
                         "block cannot be"))
        << wrong;
}

TEST(UserProgram, NamesAndDiagnosticsAreTakenApart) {
  const std::string name =
      "void (anonymous namespace)::k<Pair<int, 2>, (char)1>(float (*) [4], Pair<int, 2>)";
  EXPECT_EQ(withoutSignature(name), "k<Pair<int, 2>, (char)1>");
  EXPECT_EQ(bareName(name), "k");
  EXPECT_EQ(parameterTypes(name), (std::vector<std::string>{"float (*) [4]", "Pair<int, 2>"}));
  const auto found =
      diagnosticsIn("my (2).cu(12): error: x\n  error: y\na/../b.cpp:7:3: warning: z\n");
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(std::tuple(found[0].file, found[0].line, found[0].isError),
            std::tuple("my (2).cu", 12, true));
  EXPECT_EQ(std::tuple(found[1].file, found[1].line, found[1].isError),
            std::tuple("b.cpp", 7, false));
}

}  // namespace
}  // namespace roofline::test
