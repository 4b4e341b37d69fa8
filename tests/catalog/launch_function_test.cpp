#include <gtest/gtest.h>

#include <iterator>
#include <random>
#include <sstream>

#include "app/catalog/expression.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

Program addWith(const std::string& body, const std::string& before = {}) {
  return makePlan(
             sized("vector-add/scalar", {1000}), h100(),
             before +
                 "template <typename T> __global__ void add(const T*, const T*, T*, int) {}\n"
                 "template <typename T> void launch(const T* x, const T* y, T* z, int count) {\n" +
                 body + "}")
      .program;
}

TEST(LaunchFunction, IsReadAsPeopleWriteIt) {
  const std::string before =
      "#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))\n#define HALF 32 + 32\n"
      "constexpr int WARP = 32, THREADS = 4 * WARP;\n";
  for (const char* body :
       {"add<T><<<(count + 127) / 128, 128>>>(x, y, z, count);",
        "add<<<CEIL_DIV(count, THREADS), THREADS, 0, 0>>>(x, y, z, count);",
        "dim3 block(1 << 7), grid{static_cast<unsigned>(count / 128 + 1)}; add<T> <<< grid, block "
        ">>> (x, y, z, count);",
        "dim3 grid, block = dim3(0x80u); grid.x = (count - 1) / block.x + 1; add<T><<<grid, "
        "block>>>(x, y, z, count);",
        "const size_t threads = 512 / sizeof(T); int blocks = std::min(8, int(count % 300));"
        "add<T><<<blocks, threads>>>((const T*)x, reinterpret_cast<const T*>(y), z, count); "
        "CHECK(cudaGetLastError());",
        "int sms; cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);"
        "add<T><<<dim3(sms / 16), 3 * HALF>>>(x, y, z, count); cudaDeviceSynchronize();"}) {
    const Launch launch = addWith(body, before).launches.at(0);
    EXPECT_EQ(std::tuple(launch.instantiation(), launch.grid, launch.block),
              std::tuple("add<float>", Dim3{8}, Dim3{128}))
        << body;
    EXPECT_EQ(
        launch.arguments,
        makePlan(sized("vector-add/scalar", {1000}), h100()).program.launches.at(0).arguments);
  }
}

TEST(LaunchFunction, FollowsAConditionAsCDoes) {
  for (const int other : {999, 1000, 1001}) {
    for (const auto& [sign, holds] : std::map<std::string, bool>{{"<", 1000 < other},
                                                                 {"<=", 1000 <= other},
                                                                 {">", 1000 > other},
                                                                 {">=", 1000 >= other},
                                                                 {"==", 1000 == other},
                                                                 {"!=", 1000 != other}}) {
      const std::string body = fmt::format(
          "int blocks = 1; if (0 && 1 || 2 && count {} {})\n blocks = 2; add<T><<<blocks, 1 << "
          "3>>>(x);",
          sign, other);
      EXPECT_EQ(addWith(body).launches.at(0).grid.x, holds ? 2 : 1) << body;
    }
  }
}

TEST(LaunchFunction, OnlyALaterLaunchStartsEarly) {
  const Program program =
      addWith("launchEx(k<T, 3>, 4, 32, 64, 2, x, count); launchEx(last, 1, 1, 0, 1, z);");
  const Launch& first = program.launches.at(0);
  EXPECT_EQ(std::tuple(first.instantiation(), first.grid.x, first.sharedBytes, first.clusterBlocks,
                       first.arguments.size()),
            std::tuple("k<float, 3>", 4, 64, 2, 2));
  EXPECT_FALSE(first.startsEarly);
  EXPECT_TRUE(program.launches.at(1).startsEarly);
}

TEST(LaunchFunction, PassesItsOwnArgumentsInItsOwnOrder) {
  const Program program = addWith(
      "cudaMemset(z, 0, count * sizeof(T)); k<4, true><<<1, 1>>>(count / 4, -1.5f, z); k<5, "
      "false><<<1, 1, 64>>>(x);");
  EXPECT_EQ(program.memsets, (std::vector<Memset>{{"c", 4000}}));
  ASSERT_EQ(program.launches.size(), 2);
  const auto& arguments = program.launches[0].arguments;
  EXPECT_EQ(std::tuple(arguments.at(0).value, arguments.at(1).value, arguments.at(2).name),
            std::tuple(250, -1.5, "c"));
  EXPECT_EQ(std::pair(program.launches[1].instantiation(), program.launches[1].sharedBytes),
            std::pair(std::string("k<5, false>"), 64));
}

TEST(LaunchFunction, WhatCannotBeFollowedIsAnErrorAtItsLine) {
  for (const auto& [body, cause] : std::vector<std::pair<std::string, const char*>>{
           {"if (count > 5) { add<<<1, 1>>>(x); }", "“if” is not understood"},
           {"if (count > 5) add<<<1, 1>>>(x); else add<<<2, 1>>>(x);", "“else” is not understood"},
           {"if (count < 5 || count > 5 && count < 9) add<<<1, 1>>>(x);", "it launches no kernel"},
           {"if (count < 5) add<<<1, 1>>>(x);", "it launches no kernel"},
           {"launchEx(add<T>, 1, 1, 0, 9, x);", "a cluster has from 1 to 8 blocks"},
           {"add<<<T::ROWS, 1>>>(x);", "“T::ROWS” is not known"},
           {"for (int i = 0; i < 2; ++i) add<<<1, 1>>>(x);", "“for”"},
           {"int blocks = 4; blocks *= 2;", "“blocks”"},
           {"add<<<ceil(count / 256.0), 256>>>(x);", "whole numbers"},
           {"add<<<count / 2.5, 256>>>(x);", "whole numbers"},
           {"add<<<blocks, 256>>>(x);", "“blocks” is not known"},
           {"add<<<TWICE, LOOP>>>(x);", "“TWICE” is not known"},
           {"add<<<LOOP, 1>>>(x);", "too long"},
           {"add<<<count > 5 ? 1 : 2, 1>>>(x);", "not understood"},
           {"add<<<1, 1>>>(x + 4);", "“x+4”"},
           {"add<<<1, 1, 0, stream>>>(x);", "default stream"},
           {"add<<<1, 1, sizeof(Tile)>>>(x);", "size of “Tile”"},
           {"dim3 block(8)\n dim3 grid(1);", "“;” is missing"},
           {"int blocks = 4\n add<<<blocks, 1>>>(x);", "“;” is missing"},
           {"add<<<1, 1>>>(x)", "“;” is missing"},
           {"dim3 grid((count + 7) / 8;", "“)” is missing"},
           {"add<<1, 1>>(x);", "kernel<<<grid, block>>>"},
           {"add<T><<<1, 1>>(x);", "kernel<<<grid, block>>>"},
           {"cudaMalloc(&z, 4);", "“cudaMalloc”"},
           {"cudaMemset(x, 0, 4);", "an output or a scratch"},
           {"cudaMemset(z, 0, 4001);", "4001 bytes of c"}}) {
    const std::string error = errorOf([&, body = body] {
      addWith(body, "#define TWICE 1\n#define TWICE 2\n#define LOOP LOOP\n");
    });
    EXPECT_TRUE(contains(error, "Line 6")) << body;
    EXPECT_TRUE(contains(error, cause));
  }
  EXPECT_TRUE(contains(errorOf([] {
                         addWith("tiled<<<1, 1>>>(x);",
                                 "template <int TILE> __global__ void tiled(const float*) {}\n");
                       }),
                       "needs its template arguments"));
  EXPECT_TRUE(contains(errorOf([] { addWith(""); }), "launches no kernel"));
  EXPECT_TRUE(contains(errorOf([] { addWith("add<<<0, 1>>>(x);"); }), "x comes to 0"));
  EXPECT_TRUE(contains(errorOf([] {
                         makePlan(defaultSettings("matmul/naive"), h100(),
                                  "void launch(int M, float* A) {}");
                       }),
                       "(A, B, C, M, N, K)"));
}

TEST(LaunchFunction, ArithmeticIsThatOfC) {
  std::mt19937 random(13);
  for (int trial = 0; trial < 3000; ++trial) {
    const std::int64_t a = random() % (1 << random() % 24);
    const std::int64_t b = random() % 5000;
    const std::int64_t c = 1 + random() % 300;
    EXPECT_EQ(evaluateAsC(fmt::format(
                  "({0}-{1})/{2}*{1}+({1}-{0})%{2}-min({0},{1})/{2}+({0}*{1}<<3)/{2}", a, b, c)),
              (a - b) / c * b + (b - a) % c - std::min(a, b) / c + ((a * b) << 3) / c);
  }
}

TEST(LaunchFunction, AnyTextIsAPlanOrAnError) {
  const std::vector<std::string> pieces{
      "<<<", ">>>", "<",      ">",           "(",    ")",     "{",          "}",    ",",
      ";",   "=",   ".",      "x",           "z",    "count", "dim3 ",      "int ", "1",
      "T",   "add", "sizeof", "static_cast", "std:", "F",     "cudaMemset", "/",    "min"};
  const std::string good =
      "dim3 g ( F ( count ) , 1 ) ; g . y = sizeof ( T ) ; cudaMemset ( z , 0 , 4 ) ; add < T > "
      "<<< g , ( int ) 8 >>> ( x , y , z , count ) ;";
  std::istringstream stream(good);
  const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
  std::mt19937 random(5);
  int planned = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string body;
    for (const std::string& word : words)
      body += (random() % 40 != 0 ? word
                                  : (random() % 2 == 0 ? "" : pieces[random() % pieces.size()])) +
              ' ';
    planned += errorOf([&] { addWith(body, "#define F(n) (n / 8)\n"); }).empty() ? 1 : 0;
  }
  EXPECT_GT(planned, 500);
  EXPECT_LT(planned, 2500);
}

}  // namespace
}  // namespace roofline::test
