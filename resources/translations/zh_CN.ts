<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message id="Bank conflicts were removed: repeated wavefronts fell from %1 to %2.">
        <source></source>
        <translation>Bank Conflict 减少了：冲突多出的 wavefront 从 %1 降到 %2。</translation>
    </message>
    <message id="Bank conflicts were added: repeated wavefronts rose from %1 to %2.">
        <source></source>
        <translation>Bank Conflict 增加了：冲突多出的 wavefront 从 %1 升到 %2。</translation>
    </message>
    <message id="No bank conflict was removed.">
        <source></source>
        <translation>并没有消除任何 Bank Conflict。</translation>
    </message>
    <message id="It runs more shared-memory load instructions: %2, up from %1.">
        <source></source>
        <translation>读 Shared Memory 的指令从 %1 条增加到 %2 条。</translation>
    </message>
    <message id="It runs fewer shared-memory load instructions: %2, down from %1.">
        <source></source>
        <translation>读 Shared Memory 的指令从 %1 条减少到 %2 条。</translation>
    </message>
    <message id="The times, %1 and %2, are within noise of each other.">
        <source></source>
        <translation>两次耗时为 %1 和 %2，差别在测量误差之内。</translation>
    </message>
    <message id="The time went from %1 to %2.">
        <source></source>
        <translation>耗时从 %1 变为 %2。</translation>
    </message>
    <message id="DRAM traffic went from %1 to %2.">
        <source></source>
        <translation>显存访存量从 %1 变为 %2。</translation>
    </message>
    <message id="Resident threads went from %1 to %2 of what the card holds.">
        <source></source>
        <translation>Occupancy（驻留线程数占上限的比例）从 %1 变为 %2。</translation>
    </message>
    <message id="A different unit does the arithmetic.">
        <source></source>
        <translation>计算改由另一种硬件单元完成。</translation>
    </message>
    <message id="“%1” has a value of the wrong kind" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”的值类型不对</numerusform>
        </translation>
    </message>
    <message id="“%1” is missing" numerus="yes">
        <source></source>
        <translation>
            <numerusform>缺少“%1”</numerusform>
        </translation>
    </message>
    <message id="a line is past the limit of 4 MiB">
        <source></source>
        <translation>有一行超过了 4 MiB 的上限</translation>
    </message>
    <message id="nesting is past the limit of %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>嵌套超过了 %1 层的上限</numerusform>
        </translation>
    </message>
    <message id="it is not a whole JSON object in UTF-8">
        <source></source>
        <translation>内容不是完整的 UTF-8 JSON 对象</translation>
    </message>
    <message id="format %1 needs a newer Roofline Lab; this one reads format %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>格式 %1 需要更新版本的 Roofline Lab，当前版本支持的是格式 %2</numerusform>
        </translation>
    </message>
    <message id="%1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1</numerusform>
        </translation>
    </message>
    <message id="Name">
        <source></source>
        <translation>名称</translation>
    </message>
    <message id="Compute capability">
        <source></source>
        <translation>计算能力</translation>
    </message>
    <message id="SMs">
        <source></source>
        <translation>SM 数量</translation>
    </message>
    <message id="Warp size">
        <source></source>
        <translation>Warp 大小</translation>
    </message>
    <message id="Blocks per SM">
        <source></source>
        <translation>每个 SM 的 block 数</translation>
    </message>
    <message id="Registers per block">
        <source></source>
        <translation>每个 block 的寄存器数</translation>
    </message>
    <message id="Registers per SM">
        <source></source>
        <translation>每个 SM 的寄存器数</translation>
    </message>
    <message id="Shared memory per block">
        <source></source>
        <translation>每个 block 的 Shared Memory</translation>
    </message>
    <message id="Shared memory per block, on request">
        <source></source>
        <translation>每个 block 可申请的 Shared Memory 上限</translation>
    </message>
    <message id="Shared memory per SM">
        <source></source>
        <translation>每个 SM 的 Shared Memory</translation>
    </message>
    <message id="L2 cache">
        <source></source>
        <translation>L2 Cache</translation>
    </message>
    <message id="Global memory">
        <source></source>
        <translation>Global Memory</translation>
    </message>
    <message id="SM clock">
        <source></source>
        <translation>SM 频率</translation>
    </message>
    <message id="Memory clock">
        <source></source>
        <translation>显存频率</translation>
    </message>
    <message id="Memory bus width, in bits">
        <source></source>
        <translation>显存位宽（bit）</translation>
    </message>
    <message id="CUDA Toolkit">
        <source></source>
        <translation>CUDA Toolkit</translation>
    </message>
    <message id="Host CPU">
        <source></source>
        <translation>主机 CPU</translation>
    </message>
    <message id="The device query cannot give it; the measured roof stands in.">
        <source></source>
        <translation>设备查询无法给出，改用实测峰值。</translation>
    </message>
    <message id="2 × %1 × %2 bits / 8 = %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>2 × %1 × %2 bit / 8 = %3</numerusform>
        </translation>
    </message>
    <message id="%1 bytes × %2 SMs × %3 = %4" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 字节 × %2 个 SM × %3 = %4</numerusform>
        </translation>
    </message>
    <message id="2 × %1 FMAs × %2 SMs × %3 = %4" numerus="yes">
        <source></source>
        <translation>
            <numerusform>2 × %1 次 FMA × %2 个 SM × %3 = %4</numerusform>
        </translation>
    </message>
    <message id="FP32 peak">
        <source></source>
        <translation>理论 FP32 峰值</translation>
    </message>
    <message id="FP32, FMA loop">
        <source></source>
        <translation>FP32（FMA 循环）</translation>
    </message>
    <message id="FP64 peak">
        <source></source>
        <translation>理论 FP64 峰值</translation>
    </message>
    <message id="FP64, FMA loop">
        <source></source>
        <translation>FP64（FMA 循环）</translation>
    </message>
    <message id="16-bit tensor peak">
        <source></source>
        <translation>理论 16 位 Tensor Core 峰值</translation>
    </message>
    <message id="16-bit tensor, cuBLAS">
        <source></source>
        <translation>16 位 Tensor Core（cuBLAS）</translation>
    </message>
    <message id="FP64 tensor peak">
        <source></source>
        <translation>理论 FP64 Tensor Core 峰值</translation>
    </message>
    <message id="FP64 tensor, cuBLAS">
        <source></source>
        <translation>FP64 Tensor Core（cuBLAS）</translation>
    </message>
    <message id="DRAM bandwidth">
        <source></source>
        <translation>理论显存带宽</translation>
    </message>
    <message id="DRAM, reading">
        <source></source>
        <translation>显存读带宽</translation>
    </message>
    <message id="L2, reading">
        <source></source>
        <translation>L2 读带宽</translation>
    </message>
    <message id="L1/shared bandwidth">
        <source></source>
        <translation>理论 L1/Shared 带宽</translation>
    </message>
    <message id="Shared memory, reading">
        <source></source>
        <translation>Shared Memory 读带宽</translation>
    </message>
    <message id="FP32 ridge point">
        <source></source>
        <translation>FP32 Ridge Point（拐点）</translation>
    </message>
    <message id="FP64 ridge point">
        <source></source>
        <translation>FP64 Ridge Point（拐点）</translation>
    </message>
    <message id="%1 GFLOPS / %2 GB/s = %3 FLOP/byte" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 GFLOPS / %2 GB/s = %3 FLOPs/byte</numerusform>
        </translation>
    </message>
    <message id="device query">
        <source></source>
        <translation>设备查询</translation>
    </message>
    <message id="derived">
        <source></source>
        <translation>推算</translation>
    </message>
    <message id="measured">
        <source></source>
        <translation>实测</translation>
    </message>
    <message id="“%1” is not understood" numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法识别“%1”</numerusform>
        </translation>
    </message>
    <message id="a value is too large">
        <source></source>
        <translation>数值太大</translation>
    </message>
    <message id="it divides by zero">
        <source></source>
        <translation>除数为 0</translation>
    </message>
    <message id="a “)” is missing">
        <source></source>
        <translation>缺少“)”</translation>
    </message>
    <message id="a number is missing">
        <source></source>
        <translation>缺少数字</translation>
    </message>
    <message id="“%1” is not one of %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不在可选范围（%2）内</numerusform>
        </translation>
    </message>
    <message id="“%1” has an impossible value" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”的值不合理</numerusform>
        </translation>
    </message>
    <message id="%1 cannot be opened: at line %2, %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法打开 %1：第 %2 行，%c。</numerusform>
        </translation>
    </message>
    <message id="%1 holds no records." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 中没有记录。</numerusform>
        </translation>
    </message>
    <message id="no earlier line describes its device “%1”" numerus="yes">
        <source></source>
        <translation>
            <numerusform>前面没有设备“%1”的记录</numerusform>
        </translation>
    </message>
    <message id="%1 is not a results file: at line %2, %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不是结果文件：第 %2 行，%c。</numerusform>
        </translation>
    </message>
    <message id="%1, line %2: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 第 %2 行：%c。</numerusform>
        </translation>
    </message>
    <message id="Cannot write %1: %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法写入 %1：%2。</numerusform>
        </translation>
    </message>
    <message id="Above the roof: that roof is only the best rate measured so far.">
        <source></source>
        <translation>超出上限：这条上限只是目前实测到的最高速率。</translation>
    </message>
    <message id="Above the roof: it assumes the reported clock, and cards can boost past that.">
        <source></source>
        <translation>超出上限：上限按显卡报告的频率计算，而实际 Boost 频率可能更高。</translation>
    </message>
    <message id="Above the roof: later passes inside the kernel find their data in the caches.">
        <source></source>
        <translation>超出上限：kernel 内循环的后几轮命中了缓存。</translation>
    </message>
    <message id="Above the roof: part of the output is still in L2 when the kernel ends.">
        <source></source>
        <translation>超出上限：kernel 结束时，部分输出还留在 L2 中。</translation>
    </message>
    <message id="Another program was using the GPU, so the time may be too long.">
        <source></source>
        <translation>当时有其他程序在使用 GPU，耗时可能偏长。</translation>
    </message>
    <message id="The GPU was throttled to %1 MHz; its roofs assume %2 MHz." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 降频到了 %1 MHz，而性能上限按 %2 MHz 计算。</numerusform>
        </translation>
    </message>
    <message id="Its %1 fit in L2, so DRAM sees only part of the traffic." numerus="yes">
        <source></source>
        <translation>
            <numerusform>数据共 %1，L2 装得下，所以只有部分访存到达显存。</numerusform>
        </translation>
    </message>
    <message id="Near the launch floor: an empty kernel takes %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>耗时接近启动开销：空 kernel 就要 %1。</numerusform>
        </translation>
    </message>
    <message id="FP32">
        <source></source>
        <translation>FP32</translation>
    </message>
    <message id="FP64">
        <source></source>
        <translation>FP64</translation>
    </message>
    <message id="16-bit tensor">
        <source></source>
        <translation>16 位 Tensor Core</translation>
    </message>
    <message id="FP64 tensor">
        <source></source>
        <translation>FP64 Tensor Core</translation>
    </message>
    <message id="DRAM">
        <source></source>
        <translation>DRAM</translation>
    </message>
    <message id="L2">
        <source></source>
        <translation>L2</translation>
    </message>
    <message id="L1/shared">
        <source></source>
        <translation>L1/Shared</translation>
    </message>
    <message id="threads">
        <source></source>
        <translation>线程数</translation>
    </message>
    <message id="registers">
        <source></source>
        <translation>寄存器</translation>
    </message>
    <message id="shared memory">
        <source></source>
        <translation>Shared Memory</translation>
    </message>
    <message id="block cap">
        <source></source>
        <translation>block 数上限</translation>
    </message>
    <message id="“%1” is not a whole number of elements." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不是整数个元素。</numerusform>
        </translation>
    </message>
    <message id="A size must be at least 1, not “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>规模至少为 1，不能是“%1”。</numerusform>
        </translation>
    </message>
    <message id="“%1” is not a size. Count elements, as in 2048, 2^24, 16M, 1e6 or 1024x512x256." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不是有效的规模。请填写元素个数，例如 2048、2^24、16M、1e6 或 1024x512x256。</numerusform>
        </translation>
    </message>
    <message id="“%1” could be one side or the whole shape. Write plain numbers with x between them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”既可能指边长，也可能指整个形状。请写成用 x 连接的普通数字。</numerusform>
        </translation>
    </message>
    <message id="That is too long to be a size.">
        <source></source>
        <translation>内容太长，不是有效的规模。</translation>
    </message>
    <message id="The size is empty.">
        <source></source>
        <translation>请填写规模。</translation>
    </message>
    <message id="“%1” is past the limit of 2^40 elements." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”超过了 2^40 个元素的上限。</numerusform>
        </translation>
    </message>
    <message id="“%1” has %2 extents, but this experiment takes %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”有 %2 个维度，而这个实验需要 %3 个。</numerusform>
        </translation>
    </message>
    <message id="Cannot read %1: %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法读取 %1：%2。</numerusform>
        </translation>
    </message>
    <message id="%1 is past the limit of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 超过了 %2 的上限。</numerusform>
        </translation>
    </message>
    <message id="This run was on the CPU, which the GPU's limits do not explain.">
        <source></source>
        <translation>这是在 CPU 上运行的，不能用 GPU 的瓶颈来解释。</translation>
    </message>
    <message id="Cannot tell">
        <source></source>
        <translation>无法判断</translation>
    </message>
    <message id="Limited by the launch">
        <source></source>
        <translation>瓶颈：启动开销</translation>
    </message>
    <message id="An empty kernel takes %1, which is %2 of the measured %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>空 kernel 就要 %1，占实测耗时 %3 的 %2。</numerusform>
        </translation>
    </message>
    <message id="Give each launch more work: choose a larger size.">
        <source></source>
        <translation>增大规模，让每次启动做更多工作。</translation>
    </message>
    <message id="Compute-bound">
        <source></source>
        <translation>Compute-bound</translation>
    </message>
    <message id="At the peak rate, its %1 FLOPs alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>即使达到峰值，%1 次浮点运算也要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="Memory-bound: DRAM">
        <source></source>
        <translation>Memory-bound：显存带宽</translation>
    </message>
    <message id="Moving its %1 through DRAM alone needs %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅读写显存的 %1 就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="Only %1 must move. Reuse data while it is on the chip." numerus="yes">
        <source></source>
        <translation>
            <numerusform>必须搬运的数据只有 %1。请趁数据还在片上时复用。</numerusform>
        </translation>
    </message>
    <message id="Memory-bound: L2">
        <source></source>
        <translation>Memory-bound：L2</translation>
    </message>
    <message id="Moving its %1 through L2 alone needs %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅经过 L2 的 %1 就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="Reuse data inside each block: try larger tiles.">
        <source></source>
        <translation>在 block 内复用数据：试试更大的 tile。</translation>
    </message>
    <message id="Memory-bound: scattered accesses">
        <source></source>
        <translation>Memory-bound：非合并访存</translation>
    </message>
    <message id="Limited by atomics">
        <source></source>
        <translation>瓶颈：原子操作</translation>
    </message>
    <message id="Limited by bank conflicts">
        <source></source>
        <translation>瓶颈：Bank Conflict</translation>
    </message>
    <message id="Memory-bound: L1/shared">
        <source></source>
        <translation>Memory-bound：L1/Shared</translation>
    </message>
    <message id="Its %1 L1/shared wavefronts alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅 L1/Shared 的 %1 个 wavefront 就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="Load less for each FLOP: keep several results per thread in registers.">
        <source></source>
        <translation>提高数据复用：让每个线程在寄存器中计算多个结果。</translation>
    </message>
    <message id="Load less for each FLOP: share tiles within a block, or keep several results per thread in registers.">
        <source></source>
        <translation>提高数据复用：在 block 内共享 tile，或让每个线程在寄存器中计算多个结果。</translation>
    </message>
    <message id="Compute-bound: instructions">
        <source></source>
        <translation>Compute-bound：指令数</translation>
    </message>
    <message id="from the size">
        <source></source>
        <translation>按规模推算</translation>
    </message>
    <message id="counted">
        <source></source>
        <translation>来自计数</translation>
    </message>
    <message id="from the trace">
        <source></source>
        <translation>来自访存追踪</translation>
    </message>
    <message id="Connect to a GPU over ssh">
        <source></source>
        <translation>通过 ssh 连接 GPU</translation>
    </message>
    <message id="Connect">
        <source></source>
        <translation>连接</translation>
    </message>
    <message id="Close">
        <source></source>
        <translation>关闭</translation>
    </message>
    <message id="Launch command">
        <source></source>
        <translation>启动命令</translation>
    </message>
    <message id="Your own ssh, config and keys are used. On a cluster, try: srun --gres=gpu:1 roofline-engine serve">
        <source></source>
        <translation>使用你自己的 ssh、配置和密钥。在集群上可以试试：srun --gres=gpu:1 roofline-engine serve</translation>
    </message>
    <message id="File">
        <source></source>
        <translation>文件</translation>
    </message>
    <message id="Open results…">
        <source></source>
        <translation>打开结果…</translation>
    </message>
    <message id="Save results as…">
        <source></source>
        <translation>结果另存为…</translation>
    </message>
    <message id="Saved %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>已保存 %1。</numerusform>
        </translation>
    </message>
    <message id="Connect…">
        <source></source>
        <translation>连接…</translation>
    </message>
    <message id="Use this machine">
        <source></source>
        <translation>使用本机</translation>
    </message>
    <message id="Quit">
        <source></source>
        <translation>退出</translation>
    </message>
    <message id="Lesson">
        <source></source>
        <translation>课程</translation>
    </message>
    <message id="Next lesson">
        <source></source>
        <translation>下一课</translation>
    </message>
    <message id="Open a lesson…">
        <source></source>
        <translation>打开课程文件…</translation>
    </message>
    <message id="View">
        <source></source>
        <translation>视图</translation>
    </message>
    <message id="Predict first">
        <source></source>
        <translation>先预测</translation>
    </message>
    <message id="Dark theme">
        <source></source>
        <translation>深色主题</translation>
    </message>
    <message id="Toggle padding">
        <source></source>
        <translation>切换 padding</translation>
    </message>
    <message id="Next tile">
        <source></source>
        <translation>切换 tile 大小</translation>
    </message>
    <message id="Next kernel">
        <source></source>
        <translation>下一个 kernel</translation>
    </message>
    <message id="Next step">
        <source></source>
        <translation>下一步</translation>
    </message>
    <message id="Previous step">
        <source></source>
        <translation>上一步</translation>
    </message>
    <message id="Projector (F11)">
        <source></source>
        <translation>投影模式（F11）</translation>
    </message>
    <message id="Export">
        <source></source>
        <translation>导出</translation>
    </message>
    <message id="Copy to the clipboard">
        <source></source>
        <translation>复制到剪贴板</translation>
    </message>
    <message id="Roofline">
        <source></source>
        <translation>Roofline</translation>
    </message>
    <message id="Bars">
        <source></source>
        <translation>条形图</translation>
    </message>
    <message id="Bank picture">
        <source></source>
        <translation>Bank 示意图</translation>
    </message>
    <message id="Resource times">
        <source></source>
        <translation>各硬件单元耗时</translation>
    </message>
    <message id="Roofline by memory level">
        <source></source>
        <translation>分层 Roofline</translation>
    </message>
    <message id="Results table">
        <source></source>
        <translation>结果表</translation>
    </message>
    <message id="Counters table">
        <source></source>
        <translation>计数器表</translation>
    </message>
    <message id="Device table">
        <source></source>
        <translation>设备参数表</translation>
    </message>
    <message id="Copied to the clipboard.">
        <source></source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message id="Report pack…">
        <source></source>
        <translation>实验报告…</translation>
    </message>
    <message id="Name a new folder for the report pack">
        <source></source>
        <translation>为实验报告新建一个文件夹</translation>
    </message>
    <message id="Open a .cu file…">
        <source></source>
        <translation>打开 .cu 文件…</translation>
    </message>
    <message id="The engine stopped answering, and was ended.">
        <source></source>
        <translation>引擎失去响应，已被结束。</translation>
    </message>
    <message id="%1 could not be started: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法启动 %1：%2</numerusform>
        </translation>
    </message>
    <message id="The engine crashed.">
        <source></source>
        <translation>引擎崩溃了。</translation>
    </message>
    <message id="The engine ended with code %1. %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>引擎已退出，退出码为 %1。%2</numerusform>
        </translation>
    </message>
    <message id="The engine sent something that is not a record: %c.">
        <source></source>
        <translation>引擎发来的内容不是有效记录：%c。</translation>
    </message>
    <message id="The engine does not match this window: %c.">
        <source></source>
        <translation>引擎与当前窗口不匹配：%c。</translation>
    </message>
    <message id="its kernels are those of another version. Install the same version on both machines">
        <source></source>
        <translation>它的 kernel 属于另一个版本。请在两台机器上安装相同的版本</translation>
    </message>
    <message id="--%1 is one of: %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>--%1 的可选值：%2。</numerusform>
        </translation>
    </message>
    <message id="Name at least one results file.">
        <source></source>
        <translation>请至少指定一个结果文件。</translation>
    </message>
    <message id="%1 is an input, and would be overwritten." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 是输入文件，不能覆盖。</numerusform>
        </translation>
    </message>
    <message id="Give both --what and -o.">
        <source></source>
        <translation>请同时指定 --what 和 -o。</translation>
    </message>
    <message id="Nothing to export. %c">
        <source></source>
        <translation>没有可导出的内容。%c</translation>
    </message>
    <message id="No result in these files matches.">
        <source></source>
        <translation>这些文件中没有符合条件的结果。</translation>
    </message>
    <message id="%c It is left as it is, and new results go to another file in %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c 该文件保持原样，新结果将写入 %1 中的另一个文件。</numerusform>
        </translation>
    </message>
    <message id="The results are being saved again.">
        <source></source>
        <translation>已恢复保存结果。</translation>
    </message>
    <message id="%c New results are held in memory until it can be written; Save As can put them elsewhere.">
        <source></source>
        <translation>%c 在恢复写入之前，新结果暂存在内存中；也可以用“结果另存为”存到别处。</translation>
    </message>
    <message id="A run on the CPU has no GPU counters.">
        <source></source>
        <translation>在 CPU 上运行时没有 GPU 计数器。</translation>
    </message>
    <message id="Only kernels that are compiled from the source shown can be traced.">
        <source></source>
        <translation>只能追踪由所显示的源码编译出的 kernel。</translation>
    </message>
    <message id="This needs the result's own GPU, which is not connected.">
        <source></source>
        <translation>这需要产生该结果的那块 GPU，但它没有连接。</translation>
    </message>
    <message id="This result has a source of its own, which runs only when you say so on the Source page.">
        <source></source>
        <translation>这个结果自带源码，只有你在“源码”页确认后才会运行。</translation>
    </message>
    <message id="The selected result came from another version of this source.">
        <source></source>
        <translation>所选结果来自这份源码的另一个版本。</translation>
    </message>
    <message id="The engine sent no answer.">
        <source></source>
        <translation>引擎没有响应。</translation>
    </message>
    <message id="live">
        <source></source>
        <translation>实时运行</translation>
    </message>
    <message id="live on %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>在 %1 上实时运行</numerusform>
        </translation>
    </message>
    <message id="recorded">
        <source></source>
        <translation>预录</translation>
    </message>
    <message id="saved">
        <source></source>
        <translation>已保存</translation>
    </message>
    <message id="Compare all cards">
        <source></source>
        <translation>对比所有显卡</translation>
    </message>
    <message id="The launch command is empty.">
        <source></source>
        <translation>请填写启动命令。</translation>
    </message>
    <message id="Waiting in the queue on %1: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在 %1 上排队：%2</numerusform>
        </translation>
    </message>
    <message id="Connecting to %1, which says: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在连接 %1，对方提示：%2</numerusform>
        </translation>
    </message>
    <message id="The link to %1 dropped. Finished results are kept, and the next run connects again. %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>与 %1 的连接已断开。已完成的结果都已保留，下次运行时会重新连接。%2</numerusform>
        </translation>
    </message>
    <message id="The host key of %1 has changed, so ssh refuses it. Ask the server's administrator before you trust the new one." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的主机密钥已改变，ssh 拒绝连接。请先向服务器管理员核实，再信任新密钥。</numerusform>
        </translation>
    </message>
    <message id="The host key of %1 is not known. Log in once with ssh in a terminal, check the key and accept it." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的主机密钥未知。请先在终端中用 ssh 登录一次，核对并接受密钥。</numerusform>
        </translation>
    </message>
    <message id="ssh could not log in to %1: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>ssh 无法登录 %1：%2</numerusform>
        </translation>
    </message>
    <message id="The launch command on %1 ended with code %2 before an engine answered. %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>引擎还没有响应，%1 上的启动命令就退出了，退出码为 %2。%3</numerusform>
        </translation>
    </message>
    <message id="This build has no engine, which needs the CUDA Toolkit.">
        <source></source>
        <translation>当前安装不含引擎，编译引擎需要 CUDA Toolkit。</translation>
    </message>
    <message id="Connecting to %1…" numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在连接 %1…</numerusform>
        </translation>
    </message>
    <message id="Connected to %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>已连接到 %1。</numerusform>
        </translation>
    </message>
    <message id="The run did not finish. Press Run to try again.">
        <source></source>
        <translation>运行没有完成。请点“运行”重试。</translation>
    </message>
    <message id="Your own kernel needs a live GPU to run. The Source page shows what the compiler says.">
        <source></source>
        <translation>你自己的 kernel 需要连接 GPU 才能运行。编译器的输出见“源码”页。</translation>
    </message>
    <message id="This setting was not measured on this card, which is not connected.">
        <source></source>
        <translation>这组设置没有在这块显卡上测过，而它现在没有连接。</translation>
    </message>
    <message id="Stopped. Press Run to try again.">
        <source></source>
        <translation>已停止。请点“运行”重试。</translation>
    </message>
    <message id="This step is built ahead of time.">
        <source></source>
        <translation>这一步是预先编译好的。</translation>
    </message>
    <message id="There is no GPU %1: the last is %2. “roofline-engine device” lists them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有编号为 %1 的 GPU，最大编号是 %2。可用“roofline-engine device”查看列表。</numerusform>
        </translation>
    </message>
    <message id="%1 holds results that are not a recording. Choose another file." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 中的结果不是预录数据，请选择其他文件。</numerusform>
        </translation>
    </message>
    <message id="%1 runs failed, so the recording stays in %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 %1 次运行失败，录制结果暂存在 %2。</numerusform>
        </translation>
    </message>
    <message id="This takes one step and one value for each option.">
        <source></source>
        <translation>这个命令只接受一个步骤，每个选项也只能有一个值。</translation>
    </message>
    <message id="That is past the limit of 100,000 runs.">
        <source></source>
        <translation>超过了 100,000 次运行的上限。</translation>
    </message>
    <message id="--source takes the place of one step, such as matmul/tiled.">
        <source></source>
        <translation>--source 只能替换一个步骤，例如 matmul/tiled。</translation>
    </message>
    <message id="No step can run these settings.">
        <source></source>
        <translation>没有哪个步骤支持这组设置。</translation>
    </message>
    <message id="Going by a smaller trial, one launch would take about %1 s. This GPU drives a display, whose watchdog resets it after 2 s. Choose a smaller size or a faster kernel." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按小规模试运行估计，一次启动约需 %1 秒。这块 GPU 连着显示器，超过 2 秒会被看门狗重置。请减小规模，或换用更快的 kernel。</numerusform>
        </translation>
    </message>
    <message id="Going by a smaller trial, one run would take about %1 s, and the limit is %2 s. Choose a smaller size or a faster kernel." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按小规模试运行估计，一次运行约需 %1 秒，而上限是 %2 秒。请减小规模，或换用更快的 kernel。</numerusform>
        </translation>
    </message>
    <message id="The kernel prints more than 16 KiB, so its time would be that of printf. Print from one thread.">
        <source></source>
        <translation>kernel 的输出超过 16 KiB，测到的将是 printf 的耗时。请只让一个线程打印。</translation>
    </message>
    <message id="The compiler failed: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>编译器出错：%1。</numerusform>
        </translation>
    </message>
    <message id="This CUDA Toolkit cannot compile for compute capability %1.%2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>当前的 CUDA Toolkit 不支持计算能力 %1.%2。</numerusform>
        </translation>
    </message>
    <message id="The kernel does not compile: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 编译失败：%1</numerusform>
        </translation>
    </message>
    <message id="CUPTI has no counters for this GPU.">
        <source></source>
        <translation>CUPTI 不支持这块 GPU 的计数器。</translation>
    </message>
    <message id="CUPTI saw no kernel run.">
        <source></source>
        <translation>CUPTI 没有检测到 kernel 运行。</translation>
    </message>
    <message id="No NVIDIA driver for CUDA %1 or newer is installed." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有安装支持 CUDA %1 或更高版本的 NVIDIA 驱动。</numerusform>
        </translation>
    </message>
    <message id="No NVIDIA GPU is visible. If there is one, check CUDA_VISIBLE_DEVICES.">
        <source></source>
        <translation>没有找到 NVIDIA GPU。如果确实有，请检查 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message id="CUDA could not start: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUDA 初始化失败：%1。</numerusform>
        </translation>
    </message>
    <message id="This size needs %1 of the host's memory, and %2 is free." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模需要 %1 主机内存，而可用的只有 %2。</numerusform>
        </translation>
    </message>
    <message id="This size needs %1 of GPU memory with its check, and %2 is free." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模连同正确性验证共需 %1 显存，而可用的只有 %2。</numerusform>
        </translation>
    </message>
    <message id="Wrong in %1 of %2 elements. The first is %3: expected %4, got %5." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%2 个元素中有 %1 个错误。第一个是 %3：应为 %4，实际为 %5。</numerusform>
        </translation>
    </message>
    <message id="The kernel wrote before the start of %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 越界写到了 %1 的起点之前。</numerusform>
        </translation>
    </message>
    <message id="The kernel changed its input %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 修改了输入 %1。</numerusform>
        </translation>
    </message>
    <message id="CUDA's Sanitizer API cannot trace on this system (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUDA 的 Sanitizer API 在这个系统上无法追踪（%1）。</numerusform>
        </translation>
    </message>
    <message id="This engine was built without CUDA's Sanitizer API, which tracing needs. It comes with the full CUDA Toolkit, as cuda-sanitizer-api on conda-forge, and as nvidia-cuda-sanitizer-api for pip. Install one and build again.">
        <source></source>
        <translation>编译引擎时缺少 CUDA 的 Sanitizer API，因此无法追踪访存。完整的 CUDA Toolkit、conda-forge 的 cuda-sanitizer-api 和 pip 的 nvidia-cuda-sanitizer-api 都提供它，请安装其中之一后重新编译。</translation>
    </message>
    <message id="The engine was sent a record that is not a request.">
        <source></source>
        <translation>引擎收到的记录不是请求。</translation>
    </message>
    <message id="The engine cannot read a request: %c.">
        <source></source>
        <translation>引擎无法解析请求：%c。</translation>
    </message>
    <message id="The GPU did not start within %1 s." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 未能在 %1 秒内完成初始化。</numerusform>
        </translation>
    </message>
    <message id="The compiler was stopped after %1 s." numerus="yes">
        <source></source>
        <translation>
            <numerusform>编译超过 %1 秒，已中止。</numerusform>
        </translation>
    </message>
    <message id="The kernel was stopped after %1 s. Look for a loop that does not end." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 运行 %1 秒后被中止。请检查是否有死循环。</numerusform>
        </translation>
    </message>
    <message id="The search for GPUs did not finish (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>查找 GPU 的过程没有完成（%1）。</numerusform>
        </translation>
    </message>
    <message id="The GPU process sent a damaged record: %c.">
        <source></source>
        <translation>GPU 进程发来的记录已损坏：%c。</translation>
    </message>
    <message id="The GPU process ended unexpectedly (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 进程意外退出（%1）。</numerusform>
        </translation>
    </message>
    <message id="The run failed: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>运行失败：%1。</numerusform>
        </translation>
    </message>
    <message id="This engine has no GPU “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个引擎没有 GPU“%1”。</numerusform>
        </translation>
    </message>
    <message id="an object in { } is expected">
        <source></source>
        <translation>这里应该是用 { } 括起来的对象</translation>
    </message>
    <message id="a step has at most %1 runs" numerus="yes">
        <source></source>
        <translation>
            <numerusform>一个步骤最多有 %1 次运行</numerusform>
        </translation>
    </message>
    <message id="run “%1”: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>运行“%1”：%c</numerusform>
        </translation>
    </message>
    <message id="%1: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1：%c</numerusform>
        </translation>
    </message>
    <message id="The lesson %1 has a mistake: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>课程 %1 有错误：%c</numerusform>
        </translation>
    </message>
    <message id="“steps” must be a list of at least one step">
        <source></source>
        <translation>“steps”必须是至少包含一个步骤的列表</translation>
    </message>
    <message id="step %1: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 步：%c</numerusform>
        </translation>
    </message>
    <message id="%1 has no parameter “%2”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 没有参数“%2”。</numerusform>
        </translation>
    </message>
    <message id="%1 has no %2 “%3”. Choose %4." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的 %2 不能取“%3”。可选值：%4。</numerusform>
        </translation>
    </message>
    <message id="The size of %1 is %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的规模应写成 %2。</numerusform>
        </translation>
    </message>
    <message id="An extent of %1 is past the limit of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>维度 %1 超过了上限 %2。</numerusform>
        </translation>
    </message>
    <message id="There is no experiment “%1”. Choose %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有名为“%1”的实验。可选：%2。</numerusform>
        </translation>
    </message>
    <message id="There is no kernel “%1”. The steps of %2 are %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有名为“%1”的 kernel。%2 的优化步骤有：%3。</numerusform>
        </translation>
    </message>
    <message id="This size needs %1 blocks in a row, and a grid holds 2^31 - 1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模每行需要 %1 个 block，而 grid 的上限是 2^31 - 1。</numerusform>
        </translation>
    </message>
    <message id="a shape has at most three numbers">
        <source></source>
        <translation>形状最多只能有三个维度</translation>
    </message>
    <message id="%1 comes to %2, and must be from 1 to %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的值为 %2，必须在 1 到 %3 之间</numerusform>
        </translation>
    </message>
    <message id="shared memory is one number of bytes, from 0 to 2^20">
        <source></source>
        <translation>Shared Memory 应写成一个字节数，范围是 0 到 2^20</translation>
    </message>
    <message id="%1 is not a CUDA kernel that can be replaced. Choose another step." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不是可以替换的 CUDA kernel，请选择其他步骤。</numerusform>
        </translation>
    </message>
    <message id="The source is past the limit of 256 KiB.">
        <source></source>
        <translation>源码超过了 256 KiB 的上限。</translation>
    </message>
    <message id="Line %1 sets the launch's %2, but %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行设置了启动配置的 %2，但%c。</numerusform>
        </translation>
    </message>
    <message id="Tile">
        <source></source>
        <translation>Tile 大小</translation>
    </message>
    <message id="CPU, one core">
        <source></source>
        <translation>CPU 单核</translation>
    </message>
    <message id="CPU, OpenMP">
        <source></source>
        <translation>CPU OpenMP</translation>
    </message>
    <message id="cuBLAS multiplies bf16 from compute capability 8.0; this card has %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>cuBLAS 的 bf16 乘法要求计算能力 8.0 或更高，而这块显卡是 %1。</numerusform>
        </translation>
    </message>
    <message id="Padding">
        <source></source>
        <translation>Padding</translation>
    </message>
    <message id="Matmul">
        <source></source>
        <translation>矩阵乘法</translation>
    </message>
    <message id="Uncoalesced">
        <source></source>
        <translation>非合并访存</translation>
    </message>
    <message id="Naive">
        <source></source>
        <translation>Naive</translation>
    </message>
    <message id="Tiled">
        <source></source>
        <translation>Tiled</translation>
    </message>
    <message id="Tiled, B transposed">
        <source></source>
        <translation>Tiled（B 转置）</translation>
    </message>
    <message id="Register-blocked">
        <source></source>
        <translation>Register Blocking</translation>
    </message>
    <message id="Each thread keeps 4×4 sums in registers.">
        <source></source>
        <translation>每个线程在寄存器中累加 4×4 个结果。</translation>
    </message>
    <message id="float4 loads">
        <source></source>
        <translation>float4 向量化</translation>
    </message>
    <message id="Double-buffered">
        <source></source>
        <translation>Double Buffering</translation>
    </message>
    <message id="The next tiles load while the current ones are multiplied.">
        <source></source>
        <translation>计算当前 tile 的同时加载下一个 tile。</translation>
    </message>
    <message id="Warp-tiled">
        <source></source>
        <translation>Warp Tiling</translation>
    </message>
    <message id="cuBLAS">
        <source></source>
        <translation>cuBLAS</translation>
    </message>
    <message id="This step needs compute capability %1.%2 or newer; this card has %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步要求计算能力 %1.%2 或更高，而这块显卡是 %3。</numerusform>
        </translation>
    </message>
    <message id="This step is for %1 only." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步只支持 %1。</numerusform>
        </translation>
    </message>
    <message id="This step is for fp16 and bf16 only.">
        <source></source>
        <translation>这一步只支持 fp16 和 bf16。</translation>
    </message>
    <message id="This card has no tensor cores for %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这块显卡没有支持 %1 的 Tensor Core。</numerusform>
        </translation>
    </message>
    <message id="This step moves rows 16 bytes at a time, so %1 must be multiples of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步每次搬运一行中的 16 字节，所以 %1 必须是 %2 的倍数。</numerusform>
        </translation>
    </message>
    <message id="Block tile">
        <source></source>
        <translation>Block tile</translation>
    </message>
    <message id="Only compute capability 9.0 has wgmma; this card has %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>只有计算能力 9.0 支持 wgmma，而这块显卡是 %1。</numerusform>
        </translation>
    </message>
    <message id="Async pipeline">
        <source></source>
        <translation>异步流水线</translation>
    </message>
    <message id="FP64 tensor cores">
        <source></source>
        <translation>FP64 Tensor Core</translation>
    </message>
    <message id="WMMA">
        <source></source>
        <translation>WMMA</translation>
    </message>
    <message id="Tensor cores multiply 16×16 fragments.">
        <source></source>
        <translation>用 Tensor Core 计算 16×16 fragment 的乘积。</translation>
    </message>
    <message id="mma.sync">
        <source></source>
        <translation>mma.sync</translation>
    </message>
    <message id="ldmatrix feeds the tensor cores, and bank conflicts decide the speed.">
        <source></source>
        <translation>用 ldmatrix 为 Tensor Core 供给数据，速度取决于 Bank Conflict。</translation>
    </message>
    <message id="wgmma with TMA">
        <source></source>
        <translation>wgmma + TMA</translation>
    </message>
    <message id="Persistent, specialised">
        <source></source>
        <translation>Persistent + warp 分工</translation>
    </message>
    <message id="Pixel formula">
        <source></source>
        <translation>逐像素计算</translation>
    </message>
    <message id="1-D grid">
        <source></source>
        <translation>一维 grid</translation>
    </message>
    <message id="2-D grid">
        <source></source>
        <translation>二维 grid</translation>
    </message>
    <message id="Few blocks">
        <source></source>
        <translation>少量 block</translation>
    </message>
    <message id="Blocks">
        <source></source>
        <translation>Block 数</translation>
    </message>
    <message id="No division (other formula)">
        <source></source>
        <translation>去掉除法（公式不同）</translation>
    </message>
    <message id="This step cannot sum %1 elements accurately in %2: its rounding error could reach %3, enough to hide a lost block of %4. Use fp64, fewer elements or another step." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步无法用 %2 准确累加 %1 个元素：舍入误差可达 %3，漏掉一整个 block（%4 个元素）也发现不了。请改用 fp64、减少元素，或换一个步骤。</numerusform>
        </translation>
    </message>
    <message id="Block size">
        <source></source>
        <translation>Block 大小</translation>
    </message>
    <message id="Timed as">
        <source></source>
        <translation>计时方式</translation>
    </message>
    <message id="Sum">
        <source></source>
        <translation>归约（Reduce）</translation>
    </message>
    <message id="One atomic per element">
        <source></source>
        <translation>逐元素 atomicAdd</translation>
    </message>
    <message id="Interleaved tree">
        <source></source>
        <translation>交错寻址</translation>
    </message>
    <message id="Sequential tree">
        <source></source>
        <translation>连续寻址</translation>
    </message>
    <message id="Grid-stride">
        <source></source>
        <translation>Grid-stride 循环</translation>
    </message>
    <message id="Warp shuffles">
        <source></source>
        <translation>Warp Shuffle</translation>
    </message>
    <message id="Sums stay in registers, and shuffles replace the tree.">
        <source></source>
        <translation>在寄存器中累加，用 warp shuffle 代替树形归约。</translation>
    </message>
    <message id="16-byte loads">
        <source></source>
        <translation>16 字节向量化</translation>
    </message>
    <message id="CUB">
        <source></source>
        <translation>CUB</translation>
    </message>
    <message id="cuBLAS has no transpose for %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>cuBLAS 不支持 %1 的转置。</numerusform>
        </translation>
    </message>
    <message id="Transpose">
        <source></source>
        <translation>矩阵转置</translation>
    </message>
    <message id="Swizzled, 16-byte">
        <source></source>
        <translation>Swizzle + 16 字节</translation>
    </message>
    <message id="Plain copy (the ceiling)">
        <source></source>
        <translation>直接拷贝（速度上限）</translation>
    </message>
    <message id="Vector add">
        <source></source>
        <translation>向量加法</translation>
    </message>
    <message id="One element per thread">
        <source></source>
        <translation>每线程一个元素</translation>
    </message>
    <message id="Nothing to export. %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有可导出的内容。%1</numerusform>
        </translation>
    </message>
    <message id="This result has no trace.">
        <source></source>
        <translation>这个结果没有访存追踪。</translation>
    </message>
    <message id="A picture holds %1 rows. Export this table as CSV or Markdown." numerus="yes">
        <source></source>
        <translation>
            <numerusform>图片最多容纳 %1 行。请把这张表导出为 CSV 或 Markdown。</numerusform>
        </translation>
    </message>
    <message id="The table is empty.">
        <source></source>
        <translation>表格是空的。</translation>
    </message>
    <message id="The picture is too large to encode.">
        <source></source>
        <translation>图片太大，无法生成。</translation>
    </message>
    <message id="The name “%1” must end in one of: .%2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>文件名“%1”的扩展名必须是以下之一：.%2</numerusform>
        </translation>
    </message>
    <message id="GPU kernel report">
        <source></source>
        <translation>GPU Kernel 性能分析报告</translation>
    </message>
    <message id="The device">
        <source></source>
        <translation>GPU 硬件参数</translation>
    </message>
    <message id="Method">
        <source></source>
        <translation>测量方法</translation>
    </message>
    <message id="Memory-bound or compute-bound?">
        <source></source>
        <translation>Memory-bound 还是 compute-bound？</translation>
    </message>
    <message id="Your analysis: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>你的分析：%1</numerusform>
        </translation>
    </message>
    <message id="Cannot make the folder %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法创建文件夹 %1。</numerusform>
        </translation>
    </message>
    <message id="No results yet.">
        <source></source>
        <translation>还没有结果。</translation>
    </message>
    <message id="%1 already holds files. Choose a new or empty folder." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 中已有文件。请选择新的或空的文件夹。</numerusform>
        </translation>
    </message>
    <message id="Shared load">
        <source></source>
        <translation>读 Shared</translation>
    </message>
    <message id="Shared store">
        <source></source>
        <translation>写 Shared</translation>
    </message>
    <message id="Shared atomic">
        <source></source>
        <translation>Shared 原子操作</translation>
    </message>
    <message id="Global load">
        <source></source>
        <translation>读 Global</translation>
    </message>
    <message id="Global store">
        <source></source>
        <translation>写 Global</translation>
    </message>
    <message id="Global atomic">
        <source></source>
        <translation>Global 原子操作</translation>
    </message>
    <message id="%1, line %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，第 %2 行</numerusform>
        </translation>
    </message>
    <message id="wavefronts %1, ideal %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 个 wavefront，理想 %2 个</numerusform>
        </translation>
    </message>
    <message id="sectors %1, needed %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 个 sector，只需 %2 个</numerusform>
        </translation>
    </message>
    <message id="Time in %1, shorter is better" numerus="yes">
        <source></source>
        <translation>
            <numerusform>耗时（%1），越短越好</numerusform>
        </translation>
    </message>
    <message id=", ">
        <source></source>
        <translation>，</translation>
    </message>
    <message id="No verified result for this problem yet.">
        <source></source>
        <translation>这个规模下还没有验证通过的结果。</translation>
    </message>
    <message id="%1, longer is better" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，越长越好</numerusform>
        </translation>
    </message>
    <message id="End to end: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>端到端：%1</numerusform>
        </translation>
    </message>
    <message id="This view needs a GPU result and the times of its copies.">
        <source></source>
        <translation>这个视图需要一个 GPU 结果及其 H2D、D2H 耗时。</translation>
    </message>
    <message id="First launch %1, warm %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>首次启动 %1，预热后 %2。</numerusform>
        </translation>
    </message>
    <message id="Launch">
        <source></source>
        <translation>启动开销</translation>
    </message>
    <message id="Derived time in %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>推算耗时（%1）</numerusform>
        </translation>
    </message>
    <message id="%1, measured" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（实测）</numerusform>
        </translation>
    </message>
    <message id="measured %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>实测 %1</numerusform>
        </translation>
    </message>
    <message id="ridge %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>Ridge Point %1</numerusform>
        </translation>
    </message>
    <message id="MB read and written">
        <source></source>
        <translation>读写的数据量（MB）</translation>
    </message>
    <message id="Bandwidth roof">
        <source></source>
        <translation>带宽上限</translation>
    </message>
    <message id="This work has no FLOPs, so it is shown in GB/s.">
        <source></source>
        <translation>这个任务没有浮点运算，因此用 GB/s 表示。</translation>
    </message>
    <message id="Looking for a GPU…">
        <source></source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message id="The device query gives no peak for this card, and none has been measured.">
        <source></source>
        <translation>设备查询给不出这块显卡的峰值，也还没有实测值。</translation>
    </message>
    <message id="This work has no FLOPs: the bars show each level.">
        <source></source>
        <translation>这个任务没有浮点运算，各级存储的情况请看条形图。</translation>
    </message>
    <message id="FLOP per byte counted at each level">
        <source></source>
        <translation>算术强度（FLOPs/byte），按各级存储的实测访存量</translation>
    </message>
    <message id="CPU: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>CPU：%1</numerusform>
        </translation>
    </message>
    <message id="Choose a control under Sweep to compare all its values.">
        <source></source>
        <translation>在“扫描”中选择一个参数，即可对比它的所有取值。</translation>
    </message>
    <message id="Results">
        <source></source>
        <translation>结果</translation>
    </message>
    <message id="Why">
        <source></source>
        <translation>瓶颈分析</translation>
    </message>
    <message id="Source">
        <source></source>
        <translation>源码</translation>
    </message>
    <message id="Device">
        <source></source>
        <translation>设备</translation>
    </message>
    <message id="%1, edit %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（修改版 %2）</numerusform>
        </translation>
    </message>
    <message id="source %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>源码 %1</numerusform>
        </translation>
    </message>
    <message id="Data type">
        <source></source>
        <translation>数据类型</translation>
    </message>
    <message id="Size">
        <source></source>
        <translation>规模</translation>
    </message>
    <message id="Kernel">
        <source></source>
        <translation>Kernel</translation>
    </message>
    <message id="Tile and padding">
        <source></source>
        <translation>Tile 大小与 padding</translation>
    </message>
    <message id="off">
        <source></source>
        <translation>关</translation>
    </message>
    <message id="on">
        <source></source>
        <translation>开</translation>
    </message>
    <message id="A only">
        <source></source>
        <translation>仅 A</translation>
    </message>
    <message id="B only">
        <source></source>
        <translation>仅 B</translation>
    </message>
    <message id="swizzle">
        <source></source>
        <translation>swizzle</translation>
    </message>
    <message id="launches">
        <source></source>
        <translation>多次启动</translation>
    </message>
    <message id="inner loop">
        <source></source>
        <translation>kernel 内循环</translation>
    </message>
    <message id="Verified">
        <source></source>
        <translation>验证通过</translation>
    </message>
    <message id="Refused">
        <source></source>
        <translation>无法运行</translation>
    </message>
    <message id="Compile error">
        <source></source>
        <translation>编译错误</translation>
    </message>
    <message id="Wrong result">
        <source></source>
        <translation>结果错误</translation>
    </message>
    <message id="Fault">
        <source></source>
        <translation>运行出错</translation>
    </message>
    <message id="Timed out">
        <source></source>
        <translation>超时</translation>
    </message>
    <message id="Stopped">
        <source></source>
        <translation>已停止</translation>
    </message>
    <message id="same settings">
        <source></source>
        <translation>设置相同</translation>
    </message>
    <message id="%1 of the measured %2 roof" numerus="yes">
        <source></source>
        <translation>
            <numerusform>达到 %2 实测峰值的 %1</numerusform>
        </translation>
    </message>
    <message id="%1 of the %2 roof" numerus="yes">
        <source></source>
        <translation>
            <numerusform>达到 %2 峰值的 %1</numerusform>
        </translation>
    </message>
    <message id="GPU busy">
        <source></source>
        <translation>GPU 被占用</translation>
    </message>
    <message id="throttled">
        <source></source>
        <translation>已降频</translation>
    </message>
    <message id="near launch floor">
        <source></source>
        <translation>接近启动开销</translation>
    </message>
    <message id="fits in L2">
        <source></source>
        <translation>L2 装得下</translation>
    </message>
    <message id="Intensity %1 FLOP/byte" numerus="yes">
        <source></source>
        <translation>
            <numerusform>算术强度 %1 FLOPs/byte</numerusform>
        </translation>
    </message>
    <message id="%1 (within noise)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（在测量误差之内）</numerusform>
        </translation>
    </message>
    <message id="(not measured)">
        <source></source>
        <translation>（未测量）</translation>
    </message>
    <message id="Show in the source">
        <source></source>
        <translation>在源码中查看</translation>
    </message>
    <message id="This trace lists no accesses.">
        <source></source>
        <translation>这次追踪没有记录到访存。</translation>
    </message>
    <message id="This kernel moves its data with %1, which has no address for each lane and cannot be traced. The counters still show its traffic." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 用 %1 搬运数据，没有逐线程的地址，无法追踪。访存量仍可从硬件计数器看到。</numerusform>
        </translation>
    </message>
    <message id="Repeat %1 of the first %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>前 %2 次执行中的第 %1 次</numerusform>
        </translation>
    </message>
    <message id="Copy the table">
        <source></source>
        <translation>复制表格</translation>
    </message>
    <message id="The card, its peaks and its measured roofs">
        <source></source>
        <translation>GPU 硬件参数、理论峰值与实测峰值</translation>
    </message>
    <message id="Profiling…">
        <source></source>
        <translation>正在分析性能…</translation>
    </message>
    <message id="Rename">
        <source></source>
        <translation>重命名</translation>
    </message>
    <message id="Hide or show">
        <source></source>
        <translation>隐藏或显示</translation>
    </message>
    <message id="Pin as baseline">
        <source></source>
        <translation>设为基准</translation>
    </message>
    <message id="Remove">
        <source></source>
        <translation>移除</translation>
    </message>
    <message id="Remove all">
        <source></source>
        <translation>全部移除</translation>
    </message>
    <message id="Undo removal">
        <source></source>
        <translation>撤销移除</translation>
    </message>
    <message id="Run (Ctrl+Enter)">
        <source></source>
        <translation>运行（Ctrl+Enter）</translation>
    </message>
    <message id="Start from">
        <source></source>
        <translation>重置为</translation>
    </message>
    <message id="The original">
        <source></source>
        <translation>原始代码</translation>
    </message>
    <message id="The starter file">
        <source></source>
        <translation>起始模板</translation>
    </message>
    <message id="Edit a copy">
        <source></source>
        <translation>编辑副本</translation>
    </message>
    <message id="Edit and run this source">
        <source></source>
        <translation>编辑并运行这份源码</translation>
    </message>
    <message id="// SASS needs nvdisasm, which the engine's CUDA Toolkit does not have.">
        <source></source>
        <translation>// 查看 SASS 需要 nvdisasm，而引擎所用的 CUDA Toolkit 中没有。</translation>
    </message>
    <message id="printf: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>printf：%1</numerusform>
        </translation>
    </message>
    <message id="This source came with the result. Read it first: it runs only if you say so.">
        <source></source>
        <translation>这份源码是结果自带的，请先读一遍；只有你确认后才会运行。</translation>
    </message>
    <message id="Following %1, which runs again whenever it is saved." numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在监视 %1，每次保存后都会重新运行。</numerusform>
        </translation>
    </message>
    <message id="Copy the ncu command">
        <source></source>
        <translation>复制 ncu 命令</translation>
    </message>
    <message id="Hardware counters">
        <source></source>
        <translation>硬件计数器</translation>
    </message>
    <message id="What changed (%1): %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>变化（%1）：%2</numerusform>
        </translation>
    </message>
    <message id="Memory Throughput %">
        <source></source>
        <translation>Memory Throughput %</translation>
    </message>
    <message id="The busiest memory unit, which is often L1 and not DRAM.">
        <source></source>
        <translation>最忙的存储单元的利用率，往往是 L1 而不是显存。</translation>
    </message>
    <message id="Compute (SM) Throughput %">
        <source></source>
        <translation>Compute (SM) Throughput %</translation>
    </message>
    <message id="The busiest SM pipe, which can be the one that issues loads.">
        <source></source>
        <translation>SM 中最忙的流水线的利用率，也可能是发射访存指令的那一条。</translation>
    </message>
    <message id="DRAM Throughput %">
        <source></source>
        <translation>DRAM Throughput %</translation>
    </message>
    <message id="How much of DRAM's bandwidth is in use.">
        <source></source>
        <translation>显存带宽的利用率。</translation>
    </message>
    <message id="Achieved Occupancy %">
        <source></source>
        <translation>Achieved Occupancy %</translation>
    </message>
    <message id="Resident warps, as a share of the most that an SM holds.">
        <source></source>
        <translation>驻留的 warp 数占 SM 上限的比例。</translation>
    </message>
    <message id="Shared load bank conflicts">
        <source></source>
        <translation>Bank Conflict（读 Shared）</translation>
    </message>
    <message id="Shared store bank conflicts">
        <source></source>
        <translation>Bank Conflict（写 Shared）</translation>
    </message>
    <message id="The same for stores.">
        <source></source>
        <translation>同上，统计的是写入。</translation>
    </message>
    <message id="Shared load instructions">
        <source></source>
        <translation>读 Shared 的指令数</translation>
    </message>
    <message id="Shared load wavefronts">
        <source></source>
        <translation>读 Shared 的 wavefront 数</translation>
    </message>
    <message id="Turns that those loads take on the L1/shared pipe.">
        <source></source>
        <translation>这些读取占用 L1/Shared 通路的次数。</translation>
    </message>
    <message id="L1/shared wavefronts">
        <source></source>
        <translation>L1/Shared wavefront 数</translation>
    </message>
    <message id="All turns on that pipe, each of up to 128 bytes.">
        <source></source>
        <translation>这条通路的总传输次数，每次最多 128 字节。</translation>
    </message>
    <message id="L2 bytes">
        <source></source>
        <translation>L2 访存量</translation>
    </message>
    <message id="Everything that L2 was asked for.">
        <source></source>
        <translation>向 L2 请求的全部数据。</translation>
    </message>
    <message id="DRAM bytes">
        <source></source>
        <translation>显存访存量</translation>
    </message>
    <message id="Output that is still in L2 at the end is not counted.">
        <source></source>
        <translation>结束时仍留在 L2 中的输出不计在内。</translation>
    </message>
    <message id="DRAM bytes read">
        <source></source>
        <translation>显存读取量</translation>
    </message>
    <message id="Everything that missed L2.">
        <source></source>
        <translation>未命中 L2 的全部数据。</translation>
    </message>
    <message id="DRAM bytes written">
        <source></source>
        <translation>显存写入量</translation>
    </message>
    <message id="Result">
        <source></source>
        <translation>结果</translation>
    </message>
    <message id="Problem">
        <source></source>
        <translation>实验与规模</translation>
    </message>
    <message id="Time (ms)">
        <source></source>
        <translation>耗时（ms）</translation>
    </message>
    <message id="Spread (%)">
        <source></source>
        <translation>波动（%）</translation>
    </message>
    <message id="Of roof (%)">
        <source></source>
        <translation>达到上限（%）</translation>
    </message>
    <message id="Status">
        <source></source>
        <translation>状态</translation>
    </message>
    <message id="Roof">
        <source></source>
        <translation>性能上限</translation>
    </message>
    <message id="FLOP/byte">
        <source></source>
        <translation>FLOPs/byte</translation>
    </message>
    <message id="Samples">
        <source></source>
        <translation>采样次数</translation>
    </message>
    <message id="Registers">
        <source></source>
        <translation>寄存器</translation>
    </message>
    <message id="Shared (bytes)">
        <source></source>
        <translation>Shared（字节）</translation>
    </message>
    <message id="Limited by">
        <source></source>
        <translation>限制因素</translation>
    </message>
    <message id="Origin">
        <source></source>
        <translation>来源</translation>
    </message>
    <message id="baseline">
        <source></source>
        <translation>基准</translation>
    </message>
    <message id="hidden">
        <source></source>
        <translation>已隐藏</translation>
    </message>
    <message id="Property">
        <source></source>
        <translation>参数</translation>
    </message>
    <message id="Value">
        <source></source>
        <translation>数值</translation>
    </message>
    <message id="Counter, %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>计数器（%1）</numerusform>
        </translation>
    </message>
    <message id="What it means">
        <source></source>
        <translation>含义</translation>
    </message>
    <message id="Nsight metric">
        <source></source>
        <translation>Nsight 指标</translation>
    </message>
    <message id="Access">
        <source></source>
        <translation>访问</translation>
    </message>
    <message id="Bytes per lane">
        <source></source>
        <translation>每个 lane 的字节数</translation>
    </message>
    <message id="Instructions">
        <source></source>
        <translation>指令</translation>
    </message>
    <message id="Each warp">
        <source></source>
        <translation>每个 warp</translation>
    </message>
    <message id="Wavefronts, derived for the grid">
        <source></source>
        <translation>整个 grid 的 wavefront 数（推算）</translation>
    </message>
    <message id="%1 threads per block, %2 registers per thread, %3 of shared memory per block. Blocks that fit on an SM: %4." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 block %1 个线程，每个线程 %2 个寄存器，每个 block 使用 %3 Shared Memory。每个 SM 可驻留 %4 个 block。</numerusform>
        </translation>
    </message>
    <message id="Threads allow %1, registers %2, shared memory %3 and the block cap %4." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按线程数可驻留 %1 个，按寄存器 %2 个，按 Shared Memory %3 个，硬件上限 %4 个。</numerusform>
        </translation>
    </message>
    <message id="Each thread keeps %1 bytes in local memory." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个线程有 %1 字节存放在 Local Memory 中。</numerusform>
        </translation>
    </message>
    <message id="Time">
        <source></source>
        <translation>耗时</translation>
    </message>
    <message id="Throughput">
        <source></source>
        <translation>吞吐量</translation>
    </message>
    <message id="End to end">
        <source></source>
        <translation>端到端</translation>
    </message>
    <message id="Sweep">
        <source></source>
        <translation>扫描</translation>
    </message>
    <message id="Pinned">
        <source></source>
        <translation>锁页内存</translation>
    </message>
    <message id="Requested bytes">
        <source></source>
        <translation>线程请求的访存量</translation>
    </message>
    <message id="Starting the GPU…">
        <source></source>
        <translation>正在初始化 GPU…</translation>
    </message>
    <message id="Compiling…">
        <source></source>
        <translation>正在编译…</translation>
    </message>
    <message id="Preparing the data…">
        <source></source>
        <translation>正在准备数据…</translation>
    </message>
    <message id="Checking the result…">
        <source></source>
        <translation>正在验证结果…</translation>
    </message>
    <message id="Timing…">
        <source></source>
        <translation>正在计时…</translation>
    </message>
    <message id="Experiment">
        <source></source>
        <translation>实验</translation>
    </message>
    <message id="Run">
        <source></source>
        <translation>运行</translation>
    </message>
    <message id="Stop">
        <source></source>
        <translation>停止</translation>
    </message>
    <message id="Measuring…">
        <source></source>
        <translation>正在测量…</translation>
    </message>
    <message id="both tiles">
        <source></source>
        <translation>A 和 B</translation>
    </message>
    <message id="Within noise of the baseline (%1)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>与基准的差别在测量误差之内（%1）</numerusform>
        </translation>
    </message>
    <message id="Within noise of the previous run (%1)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>与上次运行的差别在测量误差之内（%1）</numerusform>
        </translation>
    </message>
    <message id="%1 the speed of the baseline (%2)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>速度是基准的 %1（%2）</numerusform>
        </translation>
    </message>
    <message id="%1 the speed of the previous run (%2)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>速度是上次运行的 %1（%2）</numerusform>
        </translation>
    </message>
    <message id="CPU threads: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 个 CPU 线程</numerusform>
        </translation>
    </message>
    <message id="No result">
        <source></source>
        <translation>没有结果</translation>
    </message>
    <message id="Choose a kernel, or press Run.">
        <source></source>
        <translation>请选择 kernel，或点“运行”。</translation>
    </message>
    <message id="The output, with its wrong parts in red">
        <source></source>
        <translation>输出示意图，红色为出错的部分</translation>
    </message>
    <message id="median of %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 次的中位数</numerusform>
        </translation>
    </message>
    <message id="%c This is a recording of a real %1; for live runs, use a machine with an NVIDIA GPU, or File › Connect." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c 当前显示的是真实 %1 的预录数据。要实时运行，请使用有 NVIDIA GPU 的机器，或选择“文件 › 连接”。</numerusform>
        </translation>
    </message>
    <message id="Every GPU run here: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>以上 GPU 运行均为：%1。</numerusform>
        </translation>
    </message>
    <message id="Another program is using the GPU, so its roofs were not measured.">
        <source></source>
        <translation>有其他程序在使用 GPU，因此没有实测性能上限。</translation>
    </message>
    <message id="%1 (unavailable)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（不可用）</numerusform>
        </translation>
    </message>
    <message id="// This appears once the engine has compiled the kernel.">
        <source></source>
        <translation>// 引擎编译完 kernel 后，这里才会显示内容。</translation>
    </message>
    <message id="%1, line not known" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，行号未知</numerusform>
        </translation>
    </message>
    <message id="%c Your edits are held in memory until it can be written.">
        <source></source>
        <translation>%c 在恢复写入之前，你的修改暂存在内存中。</translation>
    </message>
    <message id="Your edits are being saved again.">
        <source></source>
        <translation>已恢复保存你的修改。</translation>
    </message>
    <message id="These files have no result of “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这些文件中没有“%1”的结果。</numerusform>
        </translation>
    </message>
    <message id="Results are added to %1 as they arrive. Choose another file." numerus="yes">
        <source></source>
        <translation>
            <numerusform>新结果会随时写入 %1，请选择其他文件。</numerusform>
        </translation>
    </message>
    <message id="Some results or edits are not saved, since %1 cannot be written. Make room there, or keep them elsewhere. Closing again loses them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法写入 %1，部分结果或修改尚未保存。请腾出空间，或另存到别处。再次关闭将丢失这些内容。</numerusform>
        </translation>
    </message>
    <message id="No check can show that an edited kernel repeats its work %1 times, so its time for one pass is not known. Time it as launches." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法验证修改后的 kernel 确实重复计算了 %1 轮，也就得不到单轮耗时。请把计时方式改为“多次启动”。</numerusform>
        </translation>
    </message>
    <message id="it is damaged, or %c">
        <source></source>
        <translation>内容已损坏，或者%c</translation>
    </message>
    <message id="“%1” holds a control character" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”含有控制字符</numerusform>
        </translation>
    </message>
    <message id="Only the values were checked.">
        <source></source>
        <translation>只验证了数值。</translation>
    </message>
    <message id="A record is past the limit of 4 MiB for a line, so it cannot be saved.">
        <source></source>
        <translation>有一条记录超过了每行 4 MiB 的上限，无法保存。</translation>
    </message>
    <message id="These results are past the limit of 256 MiB for one file. Remove some first.">
        <source></source>
        <translation>这些结果超过了单个文件 256 MiB 的上限，请先移除一些。</translation>
    </message>
    <message id="%1 has reached the limit of 256 MiB. Choose another file." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 已达到 256 MiB 的上限，请选择其他文件。</numerusform>
        </translation>
    </message>
    <message id="Cannot read %1: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法读取 %1：%c。</numerusform>
        </translation>
    </message>
    <message id="it is not UTF-8. Editors on Windows often save GBK (shown as ANSI) or UTF-16. Save it again as UTF-8">
        <source></source>
        <translation>编码不是 UTF-8。Windows 上的编辑器常保存为 GBK（显示为 ANSI）或 UTF-16，请另存为 UTF-8</translation>
    </message>
    <message id="This result came from %1, which does not hold this." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个结果来自 %1，其中没有这一项。</numerusform>
        </translation>
    </message>
    <message id="Run it on a live GPU to get your own.">
        <source></source>
        <translation>连接 GPU 运行一次，就能得到你自己的数据。</translation>
    </message>
    <message id="The kernel adds in %1, and its errors are the size of %1's rounding. This check needs sums in %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 用 %1 累加，误差与 %1 的舍入误差相当。验证要求用 %2 累加。</numerusform>
        </translation>
    </message>
    <message id="The kernel rounds to %1, and its errors are the size of %1's rounding. This check needs the precision of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 把数值舍入成了 %1，误差与 %1 的舍入误差相当。验证要求达到 %2 的精度。</numerusform>
        </translation>
    </message>
    <message id="The errors are the size of TF32's or fp16's rounding.">
        <source></source>
        <translation>误差与 TF32 或 fp16 的舍入误差相当。</translation>
    </message>
    <message id="The kernel reads %1 before it writes it: it is right only when %1 starts as zero. Here %1 starts as NaN, as new memory can hold anything, and even 0 × NaN is NaN." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 在写入 %1 之前就读取了它，只有 %1 初值为 0 时结果才正确。新分配的内存里可能是任何值，所以这里把 %1 的初值设为 NaN，而 0 × NaN 仍是 NaN。</numerusform>
        </translation>
    </message>
    <message id="Wrong in %1 of %2 elements. The first is %3: expected %4, got NaN, which is what an element holds if it is never written, or is made from outside the inputs." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%2 个元素中有 %1 个错误。第一个是 %3：应为 %4，实际为 NaN。元素从未被写入，或用到了输入范围之外的数据时，就会得到 NaN。</numerusform>
        </translation>
    </message>
    <message id="The kernel wrote past the end of %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 越界写到了 %1 的末尾之后。</numerusform>
        </translation>
    </message>
    <message id="Check its edge guards.">
        <source></source>
        <translation>请检查边界判断。</translation>
    </message>
    <message id="On whole numbers, whose sum is exact, %1 should be %2 but is %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>用整数测试（求和没有舍入误差）时，%1 应为 %2，实际为 %3。</numerusform>
        </translation>
    </message>
    <message id="The kernel takes (%1), but the launch passes (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 的参数是 (%1)，启动时传入的却是 (%2)。</numerusform>
        </translation>
    </message>
    <message id="Parameter %1 must be %2, not %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>参数 %1 的类型应为 %2，而不是 %3。</numerusform>
        </translation>
    </message>
    <message id="%1 is one value, which starts as zero: each block adds its sum to it with atomicAdd." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 只有一个值，初值为 0：各 block 用 atomicAdd 把自己的和加上去。</numerusform>
        </translation>
    </message>
    <message id="The hazard check was stopped after %1 s, with %2 of %3 blocks done. It found nothing there. A smaller size is checked in full." numerus="yes">
        <source></source>
        <translation>
            <numerusform>隐患检查在 %1 秒后中止，%3 个 block 中已检查 %2 个，未发现问题。减小规模即可完整检查。</numerusform>
        </translation>
    </message>
    <message id="The hazard check found no stray address, but it cannot follow barriers among a part of a block, so it did not look for races.">
        <source></source>
        <translation>隐患检查没有发现越界访问；但它无法跟踪 block 内部分线程之间的同步，所以没有检查数据竞争。</translation>
    </message>
    <message id="The hazard check cannot follow TMA, wgmma, clusters or cuda::barrier.">
        <source></source>
        <translation>隐患检查不支持 TMA、wgmma、cluster 和 cuda::barrier。</translation>
    </message>
    <message id="Line %1 reads before the start of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行越界读到了 %2 的起点之前。</numerusform>
        </translation>
    </message>
    <message id="Line %1 writes before the start of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行越界写到了 %2 的起点之前。</numerusform>
        </translation>
    </message>
    <message id="Line %1 reads past the end of %2: it reads %2[%3], and the last element is %2[%4]." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行越界读取 %2：读的是 %2[%3]，而最后一个元素是 %2[%4]。</numerusform>
        </translation>
    </message>
    <message id="Line %1 writes past the end of %2: it writes %2[%3], and the last element is %2[%4]." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行越界写入 %2：写的是 %2[%3]，而最后一个元素是 %2[%4]。</numerusform>
        </translation>
    </message>
    <message id="Line %1 reads an address that is far outside every buffer." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行读取的地址远在所有缓冲区之外。</numerusform>
        </translation>
    </message>
    <message id="Line %1 writes an address that is far outside every buffer." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行写入的地址远在所有缓冲区之外。</numerusform>
        </translation>
    </message>
    <message id="A race in shared memory: line %2 reads what the asynchronous copy on line %1 writes, before the wait for that copy and the barrier after it." numerus="yes">
        <source></source>
        <translation>
            <numerusform>Shared Memory 数据竞争：第 %2 行读取了第 %1 行异步拷贝写入的数据，但此前还没有等待拷贝完成并同步。</numerusform>
        </translation>
    </message>
    <message id="A race in shared memory: one thread writes on line %1 what another reads on line %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>Shared Memory 数据竞争：一个线程在第 %1 行写入，另一个线程在第 %2 行读取同一位置。</numerusform>
        </translation>
    </message>
    <message id="A race in shared memory: one thread writes on line %1 where another writes on line %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>Shared Memory 数据竞争：一个线程在第 %1 行写入，另一个线程在第 %2 行写入同一位置。</numerusform>
        </translation>
    </message>
    <message id="Line %1 reads outside the block's shared memory." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行的读取超出了 block 的 Shared Memory 范围。</numerusform>
        </translation>
    </message>
    <message id="Line %1 writes outside the block's shared memory." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行的写入超出了 block 的 Shared Memory 范围。</numerusform>
        </translation>
    </message>
    <message id="Line %1 moves %2 bytes at once, at an address that is not a multiple of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行一次访问 %2 字节，但地址没有按 %2 字节对齐。</numerusform>
        </translation>
    </message>
    <message id="Line %1 reads uninitialised shared memory: no thread of its block has written that place." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行读取了未初始化的 Shared Memory：block 中没有任何线程写过这个位置。</numerusform>
        </translation>
    </message>
    <message id="“%1” is given twice" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”重复出现</numerusform>
        </translation>
    </message>
    <message id="“runs”: %c">
        <source></source>
        <translation>“runs”：%c</translation>
    </message>
    <message id="line %1 is not valid JSON. Look for a missing or extra comma or quote" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行不是有效的 JSON，请检查逗号或引号是否有缺漏或多余</numerusform>
        </translation>
    </message>
    <message id="This file has several kernels (%1). Give the one to run the name %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>文件中有多个 kernel（%1）。请把要运行的那个命名为 %2。</numerusform>
        </translation>
    </message>
    <message id="%1 has %2 template parameters, and this step can fill in only %3. Give the others default values, or make them constants." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 有 %2 个模板参数，这一步只能提供 %3 个。请给其余参数设默认值，或改成常量。</numerusform>
        </translation>
    </message>
    <message id="Cannot read the source: %c.">
        <source></source>
        <translation>无法读取源码：%c。</translation>
    </message>
    <message id="It was launched with %1 threads per block and a grid of %2 blocks." numerus="yes">
        <source></source>
        <translation>
            <numerusform>启动配置：每个 block %1 个线程，grid 共 %2 个 block。</numerusform>
        </translation>
    </message>
    <message id="Each block had %1 bytes of dynamic shared memory." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 block 有 %1 字节的动态 Shared Memory。</numerusform>
        </translation>
    </message>
    <message id="recorded, from %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>预录，来自 %1</numerusform>
        </translation>
    </message>
    <message id="from %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>来自 %1</numerusform>
        </translation>
    </message>
    <message id="Still being checked">
        <source></source>
        <translation>仍在检查</translation>
    </message>
    <message id="Only values checked">
        <source></source>
        <translation>仅验证了数值</translation>
    </message>
    <message id="Hazard found">
        <source></source>
        <translation>发现隐患</translation>
    </message>
    <message id="The values are right. The check for races and stray accesses is still running.">
        <source></source>
        <translation>数值正确，仍在检查数据竞争和越界访问。</translation>
    </message>
    <message id="%1 (checking)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（检查中）</numerusform>
        </translation>
    </message>
    <message id="Earlier errors: %1. Close this notice to see them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>此前还有 %1 条错误，关闭本提示即可查看。</numerusform>
        </translation>
    </message>
    <message id="Damaged lines were skipped: %1. All others were read. The first: %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>已跳过 %1 行损坏的内容，其余均已读取。第一处：%c</numerusform>
        </translation>
    </message>
    <message id="%1 is from another card, which is shown now. The GPU list has the results that you were looking at, and “Compare all cards”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 来自另一块显卡，现已切换过去。在 GPU 列表中可以回到刚才的结果，或选择“对比所有显卡”。</numerusform>
        </translation>
    </message>
    <message id="%1 is a host function. Mark it __device__ for a kernel to call it." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 是主机函数。要在 kernel 中调用，请加上 __device__。</numerusform>
        </translation>
    </message>
    <message id="Only this one file is compiled. If just the host code needs a header, delete its #include.">
        <source></source>
        <translation>只会编译这一个文件。如果某个头文件只有主机代码用到，请删掉对应的 #include。</translation>
    </message>
    <message id="Only device code is compiled. Delete the host code that the errors name.">
        <source></source>
        <translation>只会编译设备代码。请删掉报错的主机代码。</translation>
    </message>
    <message id="No __global__ function %1 was found." numerus="yes">
        <source></source>
        <translation>
            <numerusform>找不到 __global__ 函数 %1。</numerusform>
        </translation>
    </message>
    <message id="In another test, with every value set to 1, %1 of the %2 elements are missing from the sum." numerus="yes">
        <source></source>
        <translation>
            <numerusform>把所有元素设为 1 再测试，%2 个元素中漏加了 %1 个。</numerusform>
        </translation>
    </message>
    <message id="In another test, with every value set to 1, the sum counts %1 elements too many." numerus="yes">
        <source></source>
        <translation>
            <numerusform>把所有元素设为 1 再测试，多加了 %1 个元素。</numerusform>
        </translation>
    </message>
    <message id="Put a __syncthreads() between the two. In a loop, one is needed after the writes, and another after the reads, before the next turn writes again.">
        <source></source>
        <translation>请在两者之间加上 __syncthreads()。在循环中需要同步两次：一次在写入之后，另一次在读取之后、下一轮写入之前。</translation>
    </message>
    <message id="The lanes of a warp need not run in step: put a __syncwarp() between the two.">
        <source></source>
        <translation>同一个 warp 的线程不一定同步执行：请在两者之间加上 __syncwarp()。</translation>
    </message>
    <message id="If each thread should have a place of its own, check the index and the block's shape.">
        <source></source>
        <translation>如果每个线程本应各写各的位置，请检查下标和 block 的形状。</translation>
    </message>
    <message id="A run that failed has no time, and so no verdict. The Source page shows its code.">
        <source></source>
        <translation>运行失败就没有耗时，也无法判断瓶颈。代码见“源码”页。</translation>
    </message>
    <message id="The time covers all of its launches. Measured one by one, each with some time for the measuring: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>耗时包含全部几次启动。逐个测量的结果（各含少量测量开销）：%1。</numerusform>
        </translation>
    </message>
    <message id="Tile 64 needs 4,096 threads per block, and a block holds at most 1,024. Choose %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>TILE=64 需要每个 block 有 4,096 个线程，而上限是 1,024。可选值：%1。</numerusform>
        </translation>
    </message>
    <message id="There is no dtype “%1”. Choose %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有“%1”这种数据类型。可选：%2。</numerusform>
        </translation>
    </message>
    <message id="This kernel is from the program %1, and is not a step." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 来自程序 %1，不是内置的优化步骤。</numerusform>
        </translation>
    </message>
    <message id="This size gives %1 more than 2^48 elements." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在这个规模下，%1 会超过 2^48 个元素。</numerusform>
        </translation>
    </message>
    <message id="it launches no kernel">
        <source></source>
        <translation>没有启动任何 kernel</translation>
    </message>
    <message id="this step has no value for the template parameter %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步没有为模板参数 %1 提供取值</numerusform>
        </translation>
    </message>
    <message id="its parameters must be (%1), in that order" numerus="yes">
        <source></source>
        <translation>
            <numerusform>参数必须依次为 (%1)</numerusform>
        </translation>
    </message>
    <message id="a memset can only set an output or a scratch buffer to zero, before the first kernel">
        <source></source>
        <translation>memset 只能在第一个 kernel 之前把输出或临时缓冲区清零</translation>
    </message>
    <message id="it sets %1 bytes of %2, which has %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>要设置 %2 的 %1 个字节，而它共有 %3 个字节</numerusform>
        </translation>
    </message>
    <message id="a run has at most %1 launches" numerus="yes">
        <source></source>
        <translation>
            <numerusform>一次运行最多启动 %1 次</numerusform>
        </translation>
    </message>
    <message id="a launch takes a grid, a block and the bytes of shared memory, on the default stream">
        <source></source>
        <translation>启动配置只能包含 grid、block 和 Shared Memory 字节数，且必须使用默认 stream</translation>
    </message>
    <message id="there is a second one">
        <source></source>
        <translation>这个函数定义了两次</translation>
    </message>
    <message id="Line %1, in the launch function: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行（launch 函数中）：%c。</numerusform>
        </translation>
    </message>
    <message id="That function is read, not run. It may hold whole numbers, dim3 shapes, cudaMemsetAsync and launches. If it is only host code of your own, rename it.">
        <source></source>
        <translation>这个函数只会被解析，不会被执行，其中只能有整数、dim3、cudaMemsetAsync 和启动语句。如果它只是你自己的主机代码，请换个名字。</translation>
    </message>
    <message id="an expression is too long">
        <source></source>
        <translation>表达式太长</translation>
    </message>
    <message id="the size of “%1” is not known" numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法确定“%1”的大小</numerusform>
        </translation>
    </message>
    <message id="only whole numbers can be used. To round up, write (n + d - 1) / d">
        <source></source>
        <translation>只能使用整数。向上取整请写成 (n + d - 1) / d</translation>
    </message>
    <message id="the value of “%1” is not known" numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法确定“%1”的值</numerusform>
        </translation>
    </message>
    <message id="%3 was launched with %1 threads per block and a grid of %2 blocks." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%3 的启动配置：每个 block %1 个线程，grid 共 %2 个 block。</numerusform>
        </translation>
    </message>
    <message id="This launch needs %1 of shared memory per block, and the card has %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这次启动要求每个 block 有 %1 的 Shared Memory，而显卡只有 %2。</numerusform>
        </translation>
    </message>
    <message id="This size needs %1 rows of blocks, and a grid's y ends at 65,535." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模需要 %1 行 block，而 grid 的 y 维上限是 65,535。</numerusform>
        </translation>
    </message>
    <message id="The launch's %1 is not possible: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>启动配置的 %1 无效：%c。</numerusform>
        </translation>
    </message>
    <message id="This step launches several kernels, and this file has none named %1. Add it, or write a launch function." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这一步要启动多个 kernel，而文件中没有 %1。请补上它，或自己写一个 launch 函数。</numerusform>
        </translation>
    </message>
    <message id="This version has no header %1. CHANGELOG.md says how to bring a copy of an older step up to date." numerus="yes">
        <source></source>
        <translation>
            <numerusform>当前版本没有头文件 %1。如何更新旧版步骤的副本，请见 CHANGELOG.md。</numerusform>
        </translation>
    </message>
    <message id="%1 is a recording of another card or toolkit. Record every experiment, or choose another place." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 是用另一种显卡或 Toolkit 录制的。请重新录制全部实验，或选择其他位置。</numerusform>
        </translation>
    </message>
    <message id="A recording needs the card's roofs.">
        <source></source>
        <translation>录制前需要先测出显卡的性能上限。</translation>
    </message>
    <message id="A block of %1 threads is too large: this kernel, with %2 registers per thread, can have %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 block %1 个线程太多了：这个 kernel 每个线程用 %2 个寄存器，最多只能有 %3 个线程。</numerusform>
        </translation>
    </message>
    <message id="CUPTI saw %1 kernels run, and not %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUPTI 检测到 %1 个 kernel 运行，而不是预期的 %2 个。</numerusform>
        </translation>
    </message>
    <message id="Its output was not checked.">
        <source></source>
        <translation>输出未经验证。</translation>
    </message>
    <message id="This was not recorded. The recording has traces and counters for the lessons' runs, and for most settings at each experiment's default size and data type.">
        <source></source>
        <translation>预录数据中没有这一项。只有课程用到的运行，以及各实验在默认规模和数据类型下的大多数设置，才录有访存追踪和计数器。</translation>
    </message>
    <message id="This setting was not recorded. The recording has the sizes in the list, with up to two of a kernel's own controls changed.">
        <source></source>
        <translation>预录数据中没有这组设置。预录的范围是列表中的各个规模，且每个 kernel 最多改动两项自身参数。</translation>
    </message>
    <message id="This card is from an earlier recording. The GPU list has the current one.">
        <source></source>
        <translation>这块显卡来自旧的预录数据，最新的在 GPU 列表中。</translation>
    </message>
    <message id="Two launches">
        <source></source>
        <translation>两阶段归约</translation>
    </message>
    <message id="Source that came from another file and was never run here, or that this version cannot launch, is in `code/not-built/`, as text. `make` does not build it.">
        <source></source>
        <translation>来自其他文件且未在本机运行过的源码，以及当前版本无法启动的源码，以文本形式放在 `code/not-built/` 中，`make` 不会编译它们。</translation>
    </message>
    <message id="Not checked">
        <source></source>
        <translation>未验证</translation>
    </message>
    <message id="This version does not have the source of this result.">
        <source></source>
        <translation>当前版本中没有这个结果的源码。</translation>
    </message>
    <message id="an earlier recording">
        <source></source>
        <translation>旧的预录数据</translation>
    </message>
    <message id="a launch is written as %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>启动语句应写成 %1</numerusform>
        </translation>
    </message>
    <message id="a “;” is missing">
        <source></source>
        <translation>缺少“;”</translation>
    </message>
    <message id="The launch of %1 needs its template arguments, as in %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>启动 %1 时需要写出模板实参，例如 %2。</numerusform>
        </translation>
    </message>
    <message id="Several elements per thread, with wider loads, would gain a little.">
        <source></source>
        <translation>让每个线程处理多个元素并使用向量化读取，还能略微提速。</translation>
    </message>
    <message id="Pass the constants as kernel arguments, or put them in __constant__ memory.">
        <source></source>
        <translation>把常量作为 kernel 参数传入，或放进 __constant__ 内存。</translation>
    </message>
    <message id="Give neighbouring lanes neighbouring words, or swizzle the index with XOR.">
        <source></source>
        <translation>让相邻线程访问相邻地址，或用 XOR 对下标做 swizzle。</translation>
    </message>
    <message id="Make each row of the tile %1 bytes longer. In the traced addresses, that removes the conflicts." numerus="yes">
        <source></source>
        <translation>
            <numerusform>给 tile 的每一行加 %1 字节的 padding。按追踪到的地址推算，这样可以消除冲突。</numerusform>
        </translation>
    </message>
    <message id="Padding cannot help, because the lanes collide within one row.">
        <source></source>
        <translation>冲突发生在同一行之内，加 padding 没有用。</translation>
    </message>
    <message id="Registers are spilling. Loosen __launch_bounds__, or keep fewer values per thread.">
        <source></source>
        <translation>发生了寄存器溢出。请放宽 __launch_bounds__，或减少每个线程保存的变量。</translation>
    </message>
    <message id="Overlap more: load the next tiles while these are multiplied, and give each warp more independent sums.">
        <source></source>
        <translation>让访存与计算重叠：计算当前 tile 时预取下一个，并给每个 warp 更多互不依赖的累加。</translation>
    </message>
    <message id="Give each thread several independent chains of arithmetic.">
        <source></source>
        <translation>让每个线程同时进行多组互不依赖的计算。</translation>
    </message>
    <message id="Use less shared memory per block, or give each block more threads.">
        <source></source>
        <translation>减少每个 block 的 Shared Memory 用量，或增加每个 block 的线程数。</translation>
    </message>
    <message id="Spend fewer instructions on each element. Move index arithmetic out of loops, and give each thread several elements.">
        <source></source>
        <translation>减少每个元素的指令开销：把下标计算移到循环外，并让每个线程处理多个元素。</translation>
    </message>
    <message id="Keep the arithmetic in float: write 0.5f and not 0.5, call expf and not exp, and store constants as float.">
        <source></source>
        <translation>全程用 float 计算：写 0.5f 而不是 0.5，调用 expf 而不是 exp，常量也存成 float。</translation>
    </message>
    <message id="Divide once and multiply by the reciprocal, or use __fdividef.">
        <source></source>
        <translation>只做一次除法求出倒数，之后改用乘法；或使用 __fdividef。</translation>
    </message>
    <message id="Keep the lanes of a warp on the same path: share the work among all threads, or gather the rare cases and do them together.">
        <source></source>
        <translation>让同一个 warp 的线程走同一条分支：把工作分给所有线程，或把少见的情况集中处理。</translation>
    </message>
    <message id="Sum more in registers and within each block before the atomic update.">
        <source></source>
        <translation>先在寄存器和 block 内部尽量归约，再做原子操作。</translation>
    </message>
    <message id="Do more work between barriers. Within a warp, use shuffles; between tiles, use two buffers.">
        <source></source>
        <translation>在两次同步之间多做些计算：warp 内用 warp shuffle，tile 之间用 Double Buffering。</translation>
    </message>
    <message id="Launch fewer blocks that each do more: use 256 threads or more, and several elements per thread.">
        <source></source>
        <translation>减少 block 数，让每个 block 多做些工作：至少 256 个线程，每个线程处理多个元素。</translation>
    </message>
    <message id="Split the work into more blocks, so that every SM holds several.">
        <source></source>
        <translation>把工作拆成更多 block，让每个 SM 都能驻留好几个。</translation>
    </message>
    <message id="Choose a tile size that makes the blocks fill whole waves, or make them so small that there are many waves.">
        <source></source>
        <translation>调整 tile 大小，使 block 数正好排满整数个 wave；或缩小 block，使 wave 足够多。</translation>
    </message>
    <message id="Give every block about the same work, for example with a grid-stride loop.">
        <source></source>
        <translation>让各 block 的工作量大致相同，例如使用 grid-stride 循环。</translation>
    </message>
    <message id="Warp State in Nsight Compute shows what the warps wait for.">
        <source></source>
        <translation>可以在 Nsight Compute 的 Warp State 中查看 warp 在等什么。</translation>
    </message>
    <message id="Executed instructions went from %1 to %2.">
        <source></source>
        <translation>执行的指令从 %1 条变为 %2 条。</translation>
    </message>
    <message id="Integer pipe">
        <source></source>
        <translation>整数流水线</translation>
    </message>
    <message id="Special functions">
        <source></source>
        <translation>特殊函数</translation>
    </message>
    <message id="FP64 pipe">
        <source></source>
        <translation>FP64 流水线</translation>
    </message>
    <message id="Starting blocks">
        <source></source>
        <translation>block 调度</translation>
    </message>
    <message id="That was measured on an altered copy of the kernel.">
        <source></source>
        <translation>这是在改动过的 kernel 副本上实测的。</translation>
    </message>
    <message id="A real fix needs at least %1, to move its data through DRAM." numerus="yes">
        <source></source>
        <translation>
            <numerusform>真正修复后至少仍需 %1，因为数据总要经过显存。</numerusform>
        </translation>
    </message>
    <message id="Issuing its %1 warp instructions alone needs %2, which is %3 of the measured %4.">
        <source></source>
        <translation>仅发射 %1 条 warp 指令就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="Its %1 integer, compare and move instructions alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>光是 %1 条整数、比较和传送指令就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="Its %1 conversions and special-function instructions alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>光是 %1 条类型转换和特殊函数指令就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="Its %1 FP64 instructions alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>光是 %1 条 FP64 指令就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="Every thread loads the same constants from memory.">
        <source></source>
        <translation>每个线程都从内存中重复读取相同的常量。</translation>
    </message>
    <message id="The threads ask for %1, although the data is only %2, and little of that is found in L1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>数据只有 %2，线程却请求了 %1，而且很少命中 L1。</numerusform>
        </translation>
    </message>
    <message id="The %1 FLOPs that the problem needs would take only %2 of the time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>真正必需的 %1 次浮点运算只需总耗时的 %2。</numerusform>
        </translation>
    </message>
    <message id="Its warps wait at a barrier %1 times." numerus="yes">
        <source></source>
        <translation>
            <numerusform>各 warp 共在同步点等待了 %1 次。</numerusform>
        </translation>
    </message>
    <message id="It makes %1 atomic updates, and updates of one address must take turns." numerus="yes">
        <source></source>
        <translation>
            <numerusform>共执行 %1 次原子操作，而同一地址上的更新只能排队进行。</numerusform>
        </translation>
    </message>
    <message id="Its warps run %1 atomic instructions, and updates of one address must take turns." numerus="yes">
        <source></source>
        <translation>
            <numerusform>各 warp 共执行 %1 条原子指令，而同一地址上的更新只能排队进行。</numerusform>
        </translation>
    </message>
    <message id="Only %1 of a warp's 32 lanes are active in the average instruction." numerus="yes">
        <source></source>
        <translation>
            <numerusform>平均每条指令，warp 的 32 个线程中只有 %1 个是活跃的。</numerusform>
        </translation>
    </message>
    <message id="Its threads move %1 to and from local memory, which holds what does not fit in registers." numerus="yes">
        <source></source>
        <translation>
            <numerusform>线程共读写了 %1 的 Local Memory，寄存器放不下的数据都存在那里。</numerusform>
        </translation>
    </message>
    <message id="Its data is not fp64, yet its warps run %1 instructions on doubles." numerus="yes">
        <source></source>
        <translation>
            <numerusform>数据并不是 fp64，各 warp 却执行了 %1 条 double 指令。</numerusform>
        </translation>
    </message>
    <message id="No unit needs more than %1 of the measured %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>最忙的硬件单元也只占实测耗时 %2 的 %1。</numerusform>
        </translation>
    </message>
    <message id="With half as many blocks on each SM it takes %1, so the warps spend their time waiting." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 SM 的 block 数减半后耗时变为 %1，可见 warp 的时间都花在了等待上。</numerusform>
        </translation>
    </message>
    <message id="Just starting its %1 blocks of %2 threads takes %3, which is %4 of the measured %5." numerus="yes">
        <source></source>
        <translation>
            <numerusform>仅调度这 %1 个 block（每个 %2 个线程）就要 %3，占实测耗时 %5 的 %4。</numerusform>
        </translation>
    </message>
    <message id="The average SM is busy for %1 of the time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>SM 平均只有 %1 的时间在工作。</numerusform>
        </translation>
    </message>
    <message id="Block %1 runs for %2, and the median block for %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>block %1 运行了 %2，而各 block 耗时的中位数是 %3。</numerusform>
        </translation>
    </message>
    <message id="The grid has %1 blocks, and the %2 SMs have room for %3 at a time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>grid 共有 %1 个 block，%2 个 SM 一次可容纳 %3 个。</numerusform>
        </translation>
    </message>
    <message id="No known unit explains the time, and this card's roofs have not been measured.">
        <source></source>
        <translation>已知的硬件单元都解释不了这个耗时，这块显卡的性能上限也尚未实测。</translation>
    </message>
    <message id="No known unit explains the time, and the kernel's instructions have not been counted.">
        <source></source>
        <translation>已知的硬件单元都解释不了这个耗时，这个 kernel 的指令也尚未计数。</translation>
    </message>
    <message id="By the evidence, %c would need longer than the kernel took. So that evidence is wrong.">
        <source></source>
        <translation>按现有数据推算，仅 %c 一项就超过了 kernel 的实际耗时，说明这项数据有误。</translation>
    </message>
    <message id="A what-if that might explain the rest could not be timed.">
        <source></source>
        <translation>有一项对照实验也许能解释其余的耗时，但未能计时。</translation>
    </message>
    <message id="global-memory sectors">
        <source></source>
        <translation>Global Memory sector 数</translation>
    </message>
    <message id="bytes requested from global memory">
        <source></source>
        <translation>向 Global Memory 请求的字节数</translation>
    </message>
    <message id="local-memory bytes">
        <source></source>
        <translation>Local Memory 访存量</translation>
    </message>
    <message id="atomic updates">
        <source></source>
        <translation>原子操作次数</translation>
    </message>
    <message id="arrivals at barriers">
        <source></source>
        <translation>同步次数</translation>
    </message>
    <message id="FP64 instructions">
        <source></source>
        <translation>FP64 指令数</translation>
    </message>
    <message id="instructions spent on division">
        <source></source>
        <translation>除法所用的指令数</translation>
    </message>
    <message id="idle lanes">
        <source></source>
        <translation>空闲 lane 数</translation>
    </message>
    <message id="executed instructions">
        <source></source>
        <translation>执行的指令数</translation>
    </message>
    <message id="every line">
        <source></source>
        <translation>所有行</translation>
    </message>
    <message id="line %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行</numerusform>
        </translation>
    </message>
    <message id="lines %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行</numerusform>
        </translation>
    </message>
    <message id="Limited by local memory">
        <source></source>
        <translation>瓶颈：Local Memory</translation>
    </message>
    <message id="Limited by division">
        <source></source>
        <translation>瓶颈：除法</translation>
    </message>
    <message id="Limited by math functions">
        <source></source>
        <translation>瓶颈：数学函数</translation>
    </message>
    <message id="Limited by divergence">
        <source></source>
        <translation>瓶颈：分支发散</translation>
    </message>
    <message id="Limited by barriers">
        <source></source>
        <translation>瓶颈：同步</translation>
    </message>
    <message id="Limited by latency">
        <source></source>
        <translation>并行度不足，无法隐藏延迟</translation>
    </message>
    <message id="Limited by small blocks">
        <source></source>
        <translation>瓶颈：block 太小</translation>
    </message>
    <message id="Too few blocks">
        <source></source>
        <translation>瓶颈：block 太少</translation>
    </message>
    <message id="Limited by occupancy">
        <source></source>
        <translation>瓶颈：Occupancy 太低</translation>
    </message>
    <message id="Limited by the last wave">
        <source></source>
        <translation>瓶颈：尾部效应</translation>
    </message>
    <message id="Limited by uneven blocks">
        <source></source>
        <translation>瓶颈：block 负载不均</translation>
    </message>
    <message id="%c, on line %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c（第 %1 行）</numerusform>
        </translation>
    </message>
    <message id="Without the bank conflicts on %c">
        <source></source>
        <translation>消除%c的 Bank Conflict 后</translation>
    </message>
    <message id="Without the scattered accesses on %c">
        <source></source>
        <translation>消除%c的非合并访存后</translation>
    </message>
    <message id="Without local memory">
        <source></source>
        <translation>不使用 Local Memory 时</translation>
    </message>
    <message id="Without the doubles on %c">
        <source></source>
        <translation>去掉%c的 double 运算后</translation>
    </message>
    <message id="Without the floating-point division on %c">
        <source></source>
        <translation>去掉%c的浮点除法后</translation>
    </message>
    <message id="Without %1 on %c" numerus="yes">
        <source></source>
        <translation>
            <numerusform>去掉%c的 %1 后</numerusform>
        </translation>
    </message>
    <message id="Without the atomics on %c">
        <source></source>
        <translation>去掉%c的原子操作后</translation>
    </message>
    <message id="Without the barriers on %c">
        <source></source>
        <translation>去掉%c的同步后</translation>
    </message>
    <message id="With room for more blocks on each SM">
        <source></source>
        <translation>让每个 SM 驻留更多 block 后</translation>
    </message>
    <message id="Without loading the constants on %c">
        <source></source>
        <translation>省去%c的常量读取后</translation>
    </message>
    <message id="With every load served by L1">
        <source></source>
        <translation>让所有读取都命中 L1 后</translation>
    </message>
    <message id="With every load served by a cache">
        <source></source>
        <translation>让所有读取都命中缓存后</translation>
    </message>
    <message id="%c, the kernel could not be run, so this is not known.">
        <source></source>
        <translation>%c，kernel 无法运行，效果未知。</translation>
    </message>
    <message id="%c, the kernel takes other branches, so its time would say nothing.">
        <source></source>
        <translation>%c，kernel 会走不同的分支，耗时没有可比性。</translation>
    </message>
    <message id="%c it takes %1 instead of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c，耗时从 %2 降到 %1。</numerusform>
        </translation>
    </message>
    <message id="Counting can slow a kernel down eight times, and one launch may take %1 s. Choose a smaller size." numerus="yes">
        <source></source>
        <translation>
            <numerusform>指令计数可能使 kernel 的耗时增至 8 倍，一次启动可能需要 %1 秒。请减小规模。</numerusform>
        </translation>
    </message>
    <message id="This kernel was not counted. %c">
        <source></source>
        <translation>未能对这个 kernel 做指令计数。%c</translation>
    </message>
    <message id="Local load">
        <source></source>
        <translation>读 Local</translation>
    </message>
    <message id="Local store">
        <source></source>
        <translation>写 Local</translation>
    </message>
    <message id="This chart needs a trace or the counters.">
        <source></source>
        <translation>这张图需要访存追踪或硬件计数器。</translation>
    </message>
    <message id="FLOP per byte derived for each level">
        <source></source>
        <translation>算术强度（FLOPs/byte），按各级存储的推算访存量</translation>
    </message>
    <message id="Blocks on the SMs over time">
        <source></source>
        <translation>各 SM 上 block 的时间线</translation>
    </message>
    <message id="A tick is the end of a block.">
        <source></source>
        <translation>每条短线表示一个 block 结束。</translation>
    </message>
    <message id="Verdict">
        <source></source>
        <translation>瓶颈结论</translation>
    </message>
    <message id="Executed instructions">
        <source></source>
        <translation>执行的指令数</translation>
    </message>
    <message id="Active lanes">
        <source></source>
        <translation>活跃 lane</translation>
    </message>
    <message id="FP32 FLOPs">
        <source></source>
        <translation>FP32 FLOPs</translation>
    </message>
    <message id="FP64 FLOPs">
        <source></source>
        <translation>FP64 FLOPs</translation>
    </message>
    <message id="16-bit FLOPs">
        <source></source>
        <translation>16 位 FLOPs</translation>
    </message>
    <message id="Tensor FLOPs">
        <source></source>
        <translation>Tensor Core FLOPs</translation>
    </message>
    <message id="Bytes requested">
        <source></source>
        <translation>请求字节数</translation>
    </message>
    <message id="Local bytes">
        <source></source>
        <translation>Local 字节数</translation>
    </message>
    <message id="Atomics">
        <source></source>
        <translation>原子操作</translation>
    </message>
    <message id="Barriers">
        <source></source>
        <translation>同步</translation>
    </message>
    <message id="FMA pipe">
        <source></source>
        <translation>FMA 流水线</translation>
    </message>
    <message id="Tensor pipe">
        <source></source>
        <translation>Tensor 流水线</translation>
    </message>
    <message id="Memory pipe">
        <source></source>
        <translation>访存流水线</translation>
    </message>
    <message id="Line">
        <source></source>
        <translation>行号</translation>
    </message>
    <message id="All lines">
        <source></source>
        <translation>合计</translation>
    </message>
    <message id="Executed instructions that changed (%1): %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有变化的指令（%1）：%2。</numerusform>
        </translation>
    </message>
    <message id="; ">
        <source></source>
        <translation>；</translation>
    </message>
    <message id="The blocks were long, so only their start was traced.">
        <source></source>
        <translation>block 运行时间较长，只追踪了开头部分。</translation>
    </message>
    <message id="The margin shows each line's share of the %1. Click it for the line's SASS." numerus="yes">
        <source></source>
        <translation>
            <numerusform>左侧显示各行在“%1”中的占比，点击可查看该行的 SASS。</numerusform>
        </translation>
    </message>
    <message id="Show the line">
        <source></source>
        <translation>查看该行</translation>
    </message>
    <message id="Counted over the whole grid. Instructions, pipes and barriers count once per warp.">
        <source></source>
        <translation>按整个 grid 统计。指令、流水线和同步都按每个 warp 计一次。</translation>
    </message>
    <message id="Keep the table in shared or global memory instead.">
        <source></source>
        <translation>把这张表改放到 Shared Memory 或 Global Memory 中。</translation>
    </message>
    <message id="Make fewer updates. If a loop retries atomicCAS, use atomicAdd or atomicMax in its place.">
        <source></source>
        <translation>减少更新次数。如果在循环中重试 atomicCAS，请改用 atomicAdd 或 atomicMax。</translation>
    </message>
    <message id="The lanes of a warp read different entries of a __constant__ table, which serves one address at a time.">
        <source></source>
        <translation>同一个 warp 的线程读取 __constant__ 表中的不同位置，而常量内存一次只能响应一个地址。</translation>
    </message>
    <message id="A block of %1 threads leaves the rest of its warp's 32 lanes empty." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 block 只有 %1 个线程，warp 的 32 个 lane 中其余的都空着。</numerusform>
        </translation>
    </message>
    <message id="Only fewer bytes can help much: use a narrower data type if there is one, or fuse this kernel with the next.">
        <source></source>
        <translation>只有减少访存量才能明显提速：尽量换用更窄的数据类型，或与下一个 kernel 融合。</translation>
    </message>
    <message id="The tensor cores are the fastest unit. They are idle while a block loads its first tiles and stores its last, so a larger size comes closer to their peak.">
        <source></source>
        <translation>Tensor Core 已是最快的计算单元。block 加载最初几个 tile 和写回结果时它是空闲的，所以规模越大越接近峰值。</translation>
    </message>
    <message id="Only less arithmetic or a faster unit can help much: try the tensor cores.">
        <source></source>
        <translation>只有减少计算量或换用更快的计算单元才能明显提速：可以试试 Tensor Core。</translation>
    </message>
    <message id="Pad each row of the array “%2” by %1 bytes. In the traced addresses, that removes the conflicts." numerus="yes">
        <source></source>
        <translation>
            <numerusform>给数组“%2”的每一行加 %1 字节的 padding。按追踪到的地址推算，这样可以消除冲突。</numerusform>
        </translation>
    </message>
    <message id="An array stays in registers only if every index is known when it is compiled. Unroll the loops over it; if the index comes from the data, do without the array.">
        <source></source>
        <translation>只有所有下标在编译时都能确定，数组才会放在寄存器中。请展开访问它的循环；如果下标取决于数据，就不要用数组。</translation>
    </message>
    <message id="Many of these instructions only call a function and return. Remove __noinline__.">
        <source></source>
        <translation>其中很多指令只用于函数调用和返回。请去掉 __noinline__。</translation>
    </message>
    <message id="Give neighbouring threads neighbouring addresses, or transpose the data in shared memory.">
        <source></source>
        <translation>让相邻线程访问相邻地址，或先在 Shared Memory 中转置数据。</translation>
    </message>
    <message id="Divide by constants that the compiler knows, use shifts and masks for powers of two, or update the indices by addition.">
        <source></source>
        <translation>让除数成为编译期常量，除以 2 的幂时用移位和掩码，或用加法递推下标。</translation>
    </message>
    <message id="The counts and traces do not show why.">
        <source></source>
        <translation>从指令计数和访存追踪中看不出原因。</translation>
    </message>
    <message id="The rest of its %1 is still in L2 when it ends." numerus="yes">
        <source></source>
        <translation>
            <numerusform>数据共 %1，其余部分在 kernel 结束时还留在 L2 中。</numerusform>
        </translation>
    </message>
    <message id="Most of them move no data: a warp also takes a turn for an access that all its lanes skip, and for a shuffle.">
        <source></source>
        <translation>其中大多数并没有传输数据：warp shuffle，以及整个 warp 都跳过的访存指令，同样要占用通路。</translation>
    </message>
    <message id="Math functions take many instructions, or a slow unit of their own.">
        <source></source>
        <translation>数学函数要么展开成很多条指令，要么由较慢的专用单元执行。</translation>
    </message>
    <message id="The longest launch is that of %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>耗时最长的是 %1。</numerusform>
        </translation>
    </message>
    <message id="special-function instructions">
        <source></source>
        <translation>特殊函数指令数</translation>
    </message>
    <message id="Limited by doubles in float code">
        <source></source>
        <translation>瓶颈：float 代码中混入了 double</translation>
    </message>
    <message id="%c it is slower: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c，反而更慢：%1。</numerusform>
        </translation>
    </message>
    <message id="%c it is no faster.">
        <source></source>
        <translation>%c，并没有变快。</translation>
    </message>
    <message id="At the %1 MHz that the SMs really ran at." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按 SM 的实际频率 %1 MHz 计算。</numerusform>
        </translation>
    </message>
    <message id="%1 has no bar, because its estimate came out over 100%." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的估算值超过了 100%，因此没有画出。</numerusform>
        </translation>
    </message>
    <message id="%1 of the %2 SMs, in the order that they finish. Grey is idle, and full colour is an SM full of threads. Noting these times slows short blocks down." numerus="yes">
        <source></source>
        <translation>
            <numerusform>图中是 %2 个 SM 中的 %1 个，按结束先后排列。灰色表示空闲，颜色最深表示 SM 上线程已满。记录这些时间会拖慢很短的 block。</numerusform>
        </translation>
    </message>
    <message id="What-ifs: the times of altered copies of the kernel, each with one cost taken out">
        <source></source>
        <translation>对照实验：每次从 kernel 副本中去掉一项开销，再测耗时</translation>
    </message>
    <message id="So its warps spend most of their time waiting.">
        <source></source>
        <translation>可见 warp 大部分时间都在等待。</translation>
    </message>
    <message id="Its blocks may wait for one another, and they would not all fit on the GPU.">
        <source></source>
        <translation>它的 block 之间可能互相等待，而 GPU 无法同时容纳全部 block。</translation>
    </message>
    <message id="Do the work in fewer launches.">
        <source></source>
        <translation>减少 kernel 的启动次数。</translation>
    </message>
    <message id="At most 4 of a warp's 32 lanes take part in the average memory access.">
        <source></source>
        <translation>平均每次访存，warp 的 32 个线程中至多只有 4 个参与。</translation>
    </message>
    <message id="It uses managed memory, so its time in the program includes any pages that had to move to the GPU. A replay finds them there.">
        <source></source>
        <translation>这个 kernel 使用统一内存（managed memory），在程序中的耗时包含页面迁移到 GPU 的时间；重放时页面已在 GPU 上。</translation>
    </message>
    <message id="In the program it shared the GPU with kernels of other streams.">
        <source></source>
        <translation>在程序中，它与其他 stream 的 kernel 同时占用 GPU。</translation>
    </message>
    <message id="That was a first launch, which may find the GPU's clocks, caches and address tables cold.">
        <source></source>
        <translation>这是首次启动，GPU 的频率、缓存和地址转换表可能都还没有预热。</translation>
    </message>
    <message id="The evidence does not show why it is slower in the program.">
        <source></source>
        <translation>现有数据看不出它在程序中为什么更慢。</translation>
    </message>
    <message id="A first launch may find the GPU's clocks, caches and address tables cold.">
        <source></source>
        <translation>首次启动时，GPU 的频率、缓存和地址转换表可能都还没有预热。</translation>
    </message>
    <message id="In the program, earlier work can leave its data in L2, which makes it faster there.">
        <source></source>
        <translation>在程序中，之前的操作可能已把数据留在 L2 里，所以会更快。</translation>
    </message>
    <message id="The replay is timed with events, between which even an empty kernel takes %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>重放用 CUDA event 计时，这样计时连空 kernel 也要 %1。</numerusform>
        </translation>
    </message>
    <message id="H2D">
        <source></source>
        <translation>H2D</translation>
    </message>
    <message id="kernel">
        <source></source>
        <translation>kernel</translation>
    </message>
    <message id="D2H">
        <source></source>
        <translation>D2H</translation>
    </message>
    <message id="memset and D2D">
        <source></source>
        <translation>memset 和 D2D</translation>
    </message>
    <message id="H2D %1 + kernel %2 + D2H %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>H2D %1 + kernel %2 + D2H %3</numerusform>
        </translation>
    </message>
    <message id="H2D %1 + kernel %2 + D2H %3 + memset and D2D %4" numerus="yes">
        <source></source>
        <translation>
            <numerusform>H2D %1 + kernel %2 + D2H %3 + memset 和 D2D %4</numerusform>
        </translation>
    </message>
    <message id="The process took %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>整个进程耗时 %1。</numerusform>
        </translation>
    </message>
    <message id="In the program its one launch took %1, which is %2 of the kernel time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在程序中只启动了一次，耗时 %1，占 kernel 总耗时的 %2。</numerusform>
        </translation>
    </message>
    <message id="In the program these %1 launches took %2 together, which is %3 of the kernel time." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在程序中这 %1 次启动共耗时 %2，占 kernel 总耗时的 %3。</numerusform>
        </translation>
    </message>
    <message id="In the program its %1 launches were %2 of the kernel time: the first took %3, and the median was %4." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在程序中启动了 %1 次，占 kernel 总耗时的 %2：首次 %3，中位数 %4。</numerusform>
        </translation>
    </message>
    <message id="Replayed alone, warm and with L2 evicted, it takes %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>预热并清空 L2 后单独重放，耗时 %1。</numerusform>
        </translation>
    </message>
    <message id="A quote is not closed in: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>引号没有闭合：%1</numerusform>
        </translation>
    </message>
    <message id="The launch's %1 cannot be “%2”: %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>启动配置的 %1 不能是“%2”：%c。</numerusform>
        </translation>
    </message>
    <message id="The sources and their local headers are past the limit of 2 MiB. Name a library's headers with a whole path, as in -I/opt/library/include.">
        <source></source>
        <translation>源文件及其本地头文件超过了 2 MiB 的上限。第三方库的头文件请用绝对路径指定，例如 -I/opt/library/include。</translation>
    </message>
    <message id="%1 is not a source file, so nvcc's flags do not apply." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不是源文件，nvcc 选项对它无效。</numerusform>
        </translation>
    </message>
    <message id="%1 is not a source file. A program's arguments go after --, as in: mine.cu -- 4096" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不是源文件。程序的参数应写在 -- 之后，例如：mine.cu -- 4096</numerusform>
        </translation>
    </message>
    <message id="%1 is a header. Choose the file that has main()." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 是头文件。请选择包含 main() 的文件。</numerusform>
        </translation>
    </message>
    <message id="Profile a program…">
        <source></source>
        <translation>分析程序…</translation>
    </message>
    <message id="Choose the program's source files, which will be built and run">
        <source></source>
        <translation>选择程序的源文件（将编译并运行）</translation>
    </message>
    <message id="Sample programs">
        <source></source>
        <translation>示例程序</translation>
    </message>
    <message id="Program timeline">
        <source></source>
        <translation>程序时间线</translation>
    </message>
    <message id="Name the program's source files, or a command.">
        <source></source>
        <translation>请指定程序的源文件或一条命令。</translation>
    </message>
    <message id="This kernel's source is not at hand.">
        <source></source>
        <translation>找不到这个 kernel 的源码。</translation>
    </message>
    <message id="The edit has no kernel %1. A replay keeps the kernel's name and parameters. To change those, save the file, which runs the whole program again." numerus="yes">
        <source></source>
        <translation>
            <numerusform>修改后的代码中没有 kernel %1。重放要求 kernel 的名字和参数不变；如需改动，请保存文件，整个程序会重新运行。</numerusform>
        </translation>
    </message>
    <message id="A program cannot have a file named “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序中的文件不能命名为“%1”。</numerusform>
        </translation>
    </message>
    <message id="Give all of its source files, and name any other library in nvcc's flags, as in -lpng.">
        <source></source>
        <translation>请提供全部源文件，并在 nvcc 选项中写明用到的其他库，例如 -lpng。</translation>
    </message>
    <message id="It does not build: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>编译失败：%1</numerusform>
        </translation>
    </message>
    <message id="Its captured data are gone. Run the program again.">
        <source></source>
        <translation>捕获的数据已丢失，请重新运行程序。</translation>
    </message>
    <message id="%1 has another size than in the program. Save the file, which runs the whole program again." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的大小与程序中的不同。请保存文件，整个程序会重新运行。</numerusform>
        </translation>
    </message>
    <message id="A read of shared memory on line %1 may be a race, or only a read that the optimiser has moved. The hazard check cannot tell which, since it could not run the kernel without optimisation." numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 行对 Shared Memory 的读取可能是数据竞争，也可能只是被编译优化移动了位置。这个 kernel 关闭优化后无法运行，所以隐患检查无法区分。</numerusform>
        </translation>
    </message>
    <message id="Its buffers lie too far apart for their bytes to be counted.">
        <source></source>
        <translation>它的各个缓冲区相距太远，无法统计访存量。</translation>
    </message>
    <message id="It touches memory that its arguments and variables do not lead to.">
        <source></source>
        <translation>它访问的某些内存无法从参数和变量找到。</translation>
    </message>
    <message id="The second run of the program, which captures the data, did not make this launch.">
        <source></source>
        <translation>为捕获数据而第二次运行程序时，没有出现这次启动。</translation>
    </message>
    <message id="Its data are past the limit of 4 GiB for one captured launch. Choose a smaller size.">
        <source></source>
        <translation>数据超过了单次捕获 4 GiB 的上限，请减小规模。</translation>
    </message>
    <message id="There was no room to capture its data. All launches together may take 8 GiB, and half of the free space in the temporary folder.">
        <source></source>
        <translation>没有足够的空间捕获数据。所有启动合计不能超过 8 GiB，也不能超过临时文件夹剩余空间的一半。</translation>
    </message>
    <message id="It reaches more than %1 allocations." numerus="yes">
        <source></source>
        <translation>
            <numerusform>它用到的内存分配超过了 %1 块。</numerusform>
        </translation>
    </message>
    <message id="It reads or writes the host's memory directly, so a replay in GPU memory would take another time.">
        <source></source>
        <translation>它直接读写主机内存，放到显存中重放，耗时就不一样了。</translation>
    </message>
    <message id="It uses TMA or clusters, whose traffic cannot be counted.">
        <source></source>
        <translation>它使用了 TMA 或 cluster，这部分访存量无法统计。</translation>
    </message>
    <message id="Its data could not be captured, because %1 failed." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 失败，未能捕获数据。</numerusform>
        </translation>
    </message>
    <message id="It ran on another of this machine's GPUs.">
        <source></source>
        <translation>它是在这台机器的另一块 GPU 上运行的。</translation>
    </message>
    <message id="Its arguments could not be seen, as in a graph that is changed after it is instantiated.">
        <source></source>
        <translation>无法获取它的参数，例如 CUDA Graph 在实例化之后又被修改时就会这样。</translation>
    </message>
    <message id="The program was stopped, so it was not run again to capture this launch.">
        <source></source>
        <translation>程序已被中止，所以没有再次运行来捕获这次启动。</translation>
    </message>
    <message id="Only the %1 groups of launches that take longest are replayed." numerus="yes">
        <source></source>
        <translation>
            <numerusform>只重放耗时最长的 %1 组启动。</numerusform>
        </translation>
    </message>
    <message id="The arguments differ between its launches. Those that were replayed do the same work in the same time.">
        <source></source>
        <translation>各次启动的参数不同。已重放的几次，工作量和耗时都相同。</translation>
    </message>
    <message id="The second run of the program passed other arguments, as with a seed from the clock. The replay uses those.">
        <source></source>
        <translation>程序第二次运行时传入的参数不同（例如用时钟作随机种子）。重放使用的是第二次的参数。</translation>
    </message>
    <message id="It was the first kernel that did not finish in the program.">
        <source></source>
        <translation>它是程序中第一个没有运行完的 kernel。</translation>
    </message>
    <message id="These are the kernel's other launches, whose work may differ from one to the next.">
        <source></source>
        <translation>这是该 kernel 的其余几次启动，每次的工作量可能不同。</translation>
    </message>
    <message id="%1 differs from the original's output in %2 bytes, first at %1[%3]." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 与原 kernel 的输出有 %2 个字节不同，第一处在 %1[%3]。</numerusform>
        </translation>
    </message>
    <message id="%1 differs from the original's output in %2 elements. The first is %1[%3]: it was %4, and now is %5." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 与原 kernel 的输出有 %2 个元素不同。第一个是 %1[%3]：原来是 %4，现在是 %5。</numerusform>
        </translation>
    </message>
    <message id="There is no file or command “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>找不到文件或命令“%1”。</numerusform>
        </translation>
    </message>
    <message id="%1 is not executable. For a script, name what runs it, as in: python3 -- %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 不可执行。如果是脚本，请写明解释器，例如：python3 -- %1</numerusform>
        </translation>
    </message>
    <message id="It is a library's kernel, whose PTX is not at hand.">
        <source></source>
        <translation>这是库里的 kernel，拿不到它的 PTX。</translation>
    </message>
    <message id="Reading a built program's PTX needs cuobjdump, which was not found. Give its source instead.">
        <source></source>
        <translation>从编译好的程序中读取 PTX 需要 cuobjdump，但没有找到。请改为提供源码。</translation>
    </message>
    <message id="Two files define different kernels with this name. Rename one.">
        <source></source>
        <translation>有两个文件定义了同名的不同 kernel，请给其中一个改名。</translation>
    </message>
    <message id="The original kernel's output differs from run to run, so there is nothing to compare with.">
        <source></source>
        <translation>原 kernel 每次运行的输出都不同，无法用来比较。</translation>
    </message>
    <message id="It touches no global memory, so it has no place on the Roofline.">
        <source></source>
        <translation>它不访问 Global Memory，无法画在 Roofline 上。</translation>
    </message>
    <message id="CUPTI could not watch this program (error %1). Another profiler may be in use." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUPTI 无法监测这个程序（错误 %1）。可能有其他性能分析工具正在运行。</numerusform>
        </translation>
    </message>
    <message id="A kernel failed: %1 (%2, from %3)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>kernel 运行出错：%1（%2，由 %3 返回）。</numerusform>
        </translation>
    </message>
    <message id="%3 failed: %1 (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%3 失败：%1（%2）。</numerusform>
        </translation>
    </message>
    <message id="A kernel's launch failed, so it never ran: %1 (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有一个 kernel 启动失败，没有运行：%1（%2）。</numerusform>
        </translation>
    </message>
    <message id="The launch of %3 failed, so it never ran: %1 (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%3 启动失败，没有运行：%1（%2）。</numerusform>
        </translation>
    </message>
    <message id="Check its grid, its block of at most 1,024 threads and its shared memory, and call cudaGetLastError() after each launch.">
        <source></source>
        <translation>请检查 grid、block（最多 1,024 个线程）和 Shared Memory 的大小，并在每次启动后调用 cudaGetLastError()。</translation>
    </message>
    <message id="The program crashed (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序崩溃了（%1）。</numerusform>
        </translation>
    </message>
    <message id="The program ended with exit code %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序已结束，退出码为 %1。</numerusform>
        </translation>
    </message>
    <message id="The program was stopped.">
        <source></source>
        <translation>程序已被中止。</translation>
    </message>
    <message id="The program was stopped after %1 s. Look for a loop that does not end, or raise the time limit." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序运行 %1 秒后被中止。请检查是否有死循环，或调高时间上限。</numerusform>
        </translation>
    </message>
    <message id="The program was stopped after it had printed 64 MiB.">
        <source></source>
        <translation>程序的输出达到 64 MiB，已被中止。</translation>
    </message>
    <message id="The program was stopped after about four million launches and copies.">
        <source></source>
        <translation>程序的启动和拷贝达到约 400 万次，已被中止。</translation>
    </message>
    <message id="The times are from a second run, which waited for each kernel to find the one that fails.">
        <source></source>
        <translation>这些耗时来自第二次运行；为了找出出错的 kernel，那次运行在每个 kernel 之后都做了同步。</translation>
    </message>
    <message id="It asked for input, and got an empty line. Pass values as arguments, or on the command line with a file or a pipe.">
        <source></source>
        <translation>程序等待输入，只得到了一个空行。请通过参数传值，或在命令行中用文件或管道提供输入。</translation>
    </message>
    <message id="%1 had not finished when the program ended." numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序结束时，%1 还没有运行完。</numerusform>
        </translation>
    </message>
    <message id="It launched no kernel.">
        <source></source>
        <translation>程序没有启动任何 kernel。</translation>
    </message>
    <message id="It made no CUDA call, so it launched no kernel.">
        <source></source>
        <translation>程序没有调用 CUDA，也就没有启动任何 kernel。</translation>
    </message>
    <message id="It was built with -G, for a debugger. Build it without.">
        <source></source>
        <translation>编译时使用了调试选项 -G，请去掉后重新编译。</translation>
    </message>
    <message id="It was built with options for ptxas that a replay cannot follow.">
        <source></source>
        <translation>编译时使用了重放不支持的 ptxas 选项。</translation>
    </message>
    <message id="It calls virtual functions or function pointers, whose addresses hold only in the program.">
        <source></source>
        <translation>它调用了虚函数或函数指针，这些地址只在原程序中有效。</translation>
    </message>
    <message id="It uses textures or surfaces, which cannot be captured.">
        <source></source>
        <translation>它使用了 texture 或 surface，无法捕获。</translation>
    </message>
    <message id="It allocates memory inside the kernel, which cannot be captured.">
        <source></source>
        <translation>它在 kernel 内部分配内存，无法捕获。</translation>
    </message>
    <message id="It launches kernels or calls CUDA from the GPU, which cannot be replayed.">
        <source></source>
        <translation>它在 GPU 上启动 kernel 或调用 CUDA，无法重放。</translation>
    </message>
    <message id="It uses %1 from another file. Define that in a header to have it counted." numerus="yes">
        <source></source>
        <translation>
            <numerusform>它用到了另一个文件中的 %1。把定义移到头文件中即可计数。</numerusform>
        </translation>
    </message>
    <message id="The replay was stopped.">
        <source></source>
        <translation>重放已中止。</translation>
    </message>
    <message id="It could not be replayed.">
        <source></source>
        <translation>无法重放。</translation>
    </message>
    <message id="Running it needs a live GPU.">
        <source></source>
        <translation>需要连接 GPU 才能运行。</translation>
    </message>
    <message id="It builds. Running it needs a live GPU.">
        <source></source>
        <translation>编译通过。需要连接 GPU 才能运行。</translation>
    </message>
    <message id="Its output matches that of the original kernel, which was not checked.">
        <source></source>
        <translation>输出与原 kernel 一致，但原 kernel 本身未经验证。</translation>
    </message>
    <message id="This was not recorded.">
        <source></source>
        <translation>预录数据中没有这一项。</translation>
    </message>
    <message id="Only sources are sent over ssh. Open the program's .cu files.">
        <source></source>
        <translation>通过 ssh 只能发送源码。请打开程序的 .cu 文件。</translation>
    </message>
    <message id="%1 has changed on the disk, so it was not overwritten. Your edit is kept as a draft." numerus="yes">
        <source></source>
        <translation>
            <numerusform>磁盘上的 %1 已有改动，因此没有覆盖。你的修改已存为草稿。</numerusform>
        </translation>
    </message>
    <message id="Your own program needs an engine with a GPU: use File › Connect. File › Sample programs has recorded ones.">
        <source></source>
        <translation>运行你自己的程序需要带 GPU 的引擎，请选择“文件 › 连接”。“文件 › 示例程序”中有预录的例子。</translation>
    </message>
    <message id="This program was not recorded.">
        <source></source>
        <translation>预录数据中没有这个程序。</translation>
    </message>
    <message id="Only a program that you have opened can run. Use File › Profile a program.">
        <source></source>
        <translation>只能运行你自己打开的程序。请选择“文件 › 分析程序”。</translation>
    </message>
    <message id="Only a program that has used the GPU has a timeline.">
        <source></source>
        <translation>只有用到 GPU 的程序才有时间线。</translation>
    </message>
    <message id="This chart needs a GPU result that has a point.">
        <source></source>
        <translation>这张图需要一个运行成功的 GPU 结果。</translation>
    </message>
    <message id="Total time inside the program, in %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序内总耗时（%1）</numerusform>
        </translation>
    </message>
    <message id="No kernel has a time here.">
        <source></source>
        <translation>还没有测到任何 kernel 的耗时。</translation>
    </message>
    <message id="%1 (%2 of the kernel time)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（占 kernel 总耗时的 %2）</numerusform>
        </translation>
    </message>
    <message id="%1 in the program" numerus="yes">
        <source></source>
        <translation>
            <numerusform>程序内 %1</numerusform>
        </translation>
    </message>
    <message id="One launch in %1, shorter is better" numerus="yes">
        <source></source>
        <translation>
            <numerusform>单次启动耗时（%1），越短越好</numerusform>
        </translation>
    </message>
    <message id="stream %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>stream %1</numerusform>
        </translation>
    </message>
    <message id="%1, starting at %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>耗时 %1，开始于 %2</numerusform>
        </translation>
    </message>
    <message id="%3 of them in %1, starting at %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>共 %3 次，耗时 %1，开始于 %2</numerusform>
        </translation>
    </message>
    <message id="Marker size follows the share of the kernel time. FLOPs and bytes are counted.">
        <source></source>
        <translation>标记越大，占 kernel 总耗时的比例越高。FLOPs 和访存量均为计数所得。</translation>
    </message>
    <message id="Same output as the original">
        <source></source>
        <translation>输出与原 kernel 一致</translation>
    </message>
    <message id="Time only">
        <source></source>
        <translation>仅有耗时</translation>
    </message>
    <message id="Running the program…">
        <source></source>
        <translation>正在运行程序…</translation>
    </message>
    <message id="Running it again, to capture its launches…">
        <source></source>
        <translation>正在再次运行，以捕获各次启动…</translation>
    </message>
    <message id="version %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>版本 %1</numerusform>
        </translation>
    </message>
    <message id="other launches">
        <source></source>
        <translation>其余启动</translation>
    </message>
    <message id="group %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 组</numerusform>
        </translation>
    </message>
    <message id="edit %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>修改版 %1</numerusform>
        </translation>
    </message>
    <message id="earlier version">
        <source></source>
        <translation>较早版本</translation>
    </message>
    <message id="Build error">
        <source></source>
        <translation>编译错误</translation>
    </message>
    <message id="Not run">
        <source></source>
        <translation>未运行</translation>
    </message>
    <message id="Exit code %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>退出码 %1</numerusform>
        </translation>
    </message>
    <message id="Crashed">
        <source></source>
        <translation>已崩溃</translation>
    </message>
    <message id="Launches">
        <source></source>
        <translation>启动次数</translation>
    </message>
    <message id="Share">
        <source></source>
        <translation>占比</translation>
    </message>
    <message id="In the program">
        <source></source>
        <translation>程序内</translation>
    </message>
    <message id="Replayed">
        <source></source>
        <translation>重放</translation>
    </message>
    <message id="Total in the program (ms)">
        <source></source>
        <translation>程序内总耗时（ms）</translation>
    </message>
    <message id="No output">
        <source></source>
        <translation>没有输出</translation>
    </message>
    <message id="Output">
        <source></source>
        <translation>输出</translation>
    </message>
    <message id="Drop your own .cu file on the window, or use File › Profile a program. It is built and run as it is, and its copies and kernels appear here.">
        <source></source>
        <translation>把你的 .cu 文件拖进窗口，或选择“文件 › 分析程序”。程序会按原样编译运行，各次拷贝和 kernel 将显示在这里。</translation>
    </message>
    <message id="Program">
        <source></source>
        <translation>程序</translation>
    </message>
    <message id="Undo all changes">
        <source></source>
        <translation>撤销全部修改</translation>
    </message>
    <message id="Save to the file">
        <source></source>
        <translation>保存到文件</translation>
    </message>
    <message id="This kernel is not defined in the program's own files.">
        <source></source>
        <translation>这个 kernel 不是在程序自己的文件中定义的。</translation>
    </message>
    <message id="Select one of the program's kernels.">
        <source></source>
        <translation>请选择程序中的一个 kernel。</translation>
    </message>
    <message id="Ctrl+Enter replays only the selected launch, with your edit and the shape on the left. Host code runs again when the file is saved.">
        <source></source>
        <translation>Ctrl+Enter 只重放选中的那次启动，使用你修改后的代码和左侧的启动配置。保存文件后，主机代码才会重新运行。</translation>
    </message>
    <message id="This kernel cannot be replayed here, so its source is only shown.">
        <source></source>
        <translation>这个 kernel 无法在这里重放，源码仅供查看。</translation>
    </message>
    <message id="Arguments">
        <source></source>
        <translation>程序参数</translation>
    </message>
    <message id="Flags for nvcc">
        <source></source>
        <translation>nvcc 选项</translation>
    </message>
    <message id="Run the program">
        <source></source>
        <translation>运行程序</translation>
    </message>
    <message id="Replay (Ctrl+Enter)">
        <source></source>
        <translation>重放（Ctrl+Enter）</translation>
    </message>
    <message id="Grid">
        <source></source>
        <translation>Grid</translation>
    </message>
    <message id="Block">
        <source></source>
        <translation>Block</translation>
    </message>
    <message id="Dynamic shared bytes">
        <source></source>
        <translation>动态 Shared Memory（字节）</translation>
    </message>
    <message id="Back to the experiments">
        <source></source>
        <translation>返回实验</translation>
    </message>
    <message id="It runs again whenever one of its files is saved.">
        <source></source>
        <translation>任一源文件保存后，程序都会重新运行。</translation>
    </message>
    <message id="This run is only shown. To run a program, open its files.">
        <source></source>
        <translation>这次运行仅供查看。要运行程序，请打开它的源文件。</translation>
    </message>
    <message id="The wheel zooms, and a double click shows it all.">
        <source></source>
        <translation>滚轮缩放，双击显示全部。</translation>
    </message>
    <message id="Building and running…">
        <source></source>
        <translation>正在编译并运行…</translation>
    </message>
    <message id="Time limit (s)">
        <source></source>
        <translation>时间上限（秒）</translation>
    </message>
    <message id="The input began, and did not end. Save it to a file first.">
        <source></source>
        <translation>输入一直没有结束。请先把它保存成文件。</translation>
    </message>
    <message id="The command's own file does not hold its PTX, as with a library's kernel. For a kernel of your own, give the source.">
        <source></source>
        <translation>这条命令的可执行文件中没有它的 PTX，库里的 kernel 就是这样。如果是你自己的 kernel，请提供源码。</translation>
    </message>
    <message id="%1 was saved elsewhere. Your edit of its earlier version is kept in %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 已在别处被修改并保存。你对旧版本的修改保留在 %2。</numerusform>
        </translation>
    </message>
    <message id="Kernels not named here: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另有 %1 个 kernel 未列出。</numerusform>
        </translation>
    </message>
    <message id="Where the time went">
        <source></source>
        <translation>耗时分布</translation>
    </message>
    <message id="Launches that differ in their work are %1 of the kernel time. End to end shows them." numerus="yes">
        <source></source>
        <translation>
            <numerusform>工作量各不相同的启动占 kernel 总耗时的 %1，请在“端到端”中查看。</numerusform>
        </translation>
    </message>
    <message id="A program has no sweep. Change its arguments or a launch's shape, and run it again.">
        <source></source>
        <translation>程序不支持扫描。请修改参数或启动配置后重新运行。</translation>
    </message>
    <message id="A pale stretch is many short ones with gaps between them.">
        <source></source>
        <translation>浅色的一段由许多有间隔的短操作组成。</translation>
    </message>
    <message id="Its blocks are so short that taking its time stamps in the program slows it down.">
        <source></source>
        <translation>它的 block 运行时间极短，在程序中记录时间戳会拖慢它。</translation>
    </message>
    <message id="Memory">
        <source></source>
        <translation>访存</translation>
    </message>
    <message id="Run the tree less often: let each thread first add up many values in a register.">
        <source></source>
        <translation>减少树形归约的次数：先让每个线程在寄存器中多累加一些元素。</translation>
    </message>
    <message id="Give each thread several elements, and load them all before using the first. Wider loads have the same effect.">
        <source></source>
        <translation>让每个线程处理多个元素，先全部读入再使用。向量化读取也有同样的效果。</translation>
    </message>
    <message id="Use fewer registers per thread: with __launch_bounds__, ask for twice as many blocks per SM.">
        <source></source>
        <translation>减少每个线程的寄存器用量：用 __launch_bounds__ 要求每个 SM 驻留的 block 数加倍。</translation>
    </message>
    <message id="Call them less often, write small powers as products, or use fast forms such as __expf and __sinf.">
        <source></source>
        <translation>减少调用次数，把低次幂写成连乘，或使用 __expf、__sinf 等快速版本。</translation>
    </message>
    <message id="Wavefronts (turns of the L1/shared pipe, each of up to 128 bytes) went from %1 to %2.">
        <source></source>
        <translation>wavefront（L1/Shared 通路的一次传输，最多 128 字节）的数量从 %1 变为 %2。</translation>
    </message>
    <message id="The sectors touched (global memory moves in sectors of 32 bytes) went from %1 to %2.">
        <source></source>
        <translation>访问的 sector（Global Memory 的最小传输单位，32 字节）从 %1 个变为 %2 个。</translation>
    </message>
    <message id="Each of its %1 launches takes only a little longer than an empty kernel, which takes %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>共启动 %1 次，每次的耗时都只比空 kernel（%2）略长。</numerusform>
        </translation>
    </message>
    <message id="The blocks' times show that, with the work spread evenly over the SMs, it would take about %1 instead of %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按各 block 的耗时推算，如果工作均匀分到各个 SM，耗时可从 %2 降到约 %1。</numerusform>
        </translation>
    </message>
    <message id="Its %1 wavefronts (turns of the L1/shared pipe, each of up to 128 bytes) alone need %2, which is %3 of the measured %4.">
        <source></source>
        <translation>光是 %1 个 wavefront（L1/Shared 通路的一次传输，最多 128 字节）就要 %2，占实测耗时 %4 的 %3。</translation>
    </message>
    <message id="On %c, a warp's access takes %1 wavefronts (turns of the L1/shared pipe, each of up to 128 bytes) where %2 would do." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在%c，warp 的一次访问要用 %1 个 wavefront（L1/Shared 通路的一次传输，最多 128 字节），本来 %2 个就够。</numerusform>
        </translation>
    </message>
    <message id="On %c, a warp's access touches %1 sectors (the 32 bytes that global memory moves at a time) where %2 would do." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在%c，warp 的一次访问涉及 %1 个 sector（Global Memory 的最小传输单位，32 字节），本来 %2 个就够。</numerusform>
        </translation>
    </message>
    <message id="A GPU has no unit for division, so / and % expand into %1 of this kernel's instructions." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 没有除法器，/ 和 % 要展开成多条指令，占了全部指令的 %1。</numerusform>
        </translation>
    </message>
    <message id="An SM has room for only %1 of this kernel's blocks, which is %2 of the threads that it could hold." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 SM 只能驻留 %1 个这样的 block，线程数仅为上限的 %2。</numerusform>
        </translation>
    </message>
    <message id="No what-if gains much, and nothing shows that the kernel has too few warps.">
        <source></source>
        <translation>各项对照实验都没有明显提速，也没有迹象表明 warp 数量不足。</translation>
    </message>
    <message id="Its work on the GPU spans %1, and for %2 of that the GPU waited for the host. The number of launches was %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>GPU 上的工作前后历时 %1，其中 %2 的时间 GPU 在等待主机。共启动 %3 次。</numerusform>
        </translation>
    </message>
    <message id="Its threads ask for some bytes more than once, and for %1 in all." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有些数据被重复请求，线程共请求了 %1。</numerusform>
        </translation>
    </message>
    <message id="In one launch, %1 FLOPs and %2 were counted. Each byte of global memory counts once if it is read, and once if it is written." numerus="yes">
        <source></source>
        <translation>
            <numerusform>一次启动的计数结果：%1 次浮点运算，访存量 %2。Global Memory 的每个字节，读过计一次，写过计一次。</numerusform>
        </translation>
    </message>
    <message id="%c, the time cannot be compared, because the real kernel's own time had changed by then.">
        <source></source>
        <translation>%c，耗时无法比较，因为原 kernel 自身的耗时当时已经变了。</translation>
    </message>
    <message id="One core of the GPU's host runs vectorised code.">
        <source></source>
        <translation>在 GPU 所在主机的一个核心上运行向量化代码。</translation>
    </message>
    <message id="Every core of the GPU's host runs the same code.">
        <source></source>
        <translation>在 GPU 所在主机的全部核心上运行同样的代码。</translation>
    </message>
    <message id="Asynchronous copies load several tiles ahead, and each thread keeps 16×8 sums.">
        <source></source>
        <translation>用异步拷贝提前加载多个 tile，每个线程计算 16×8 个结果。</translation>
    </message>
    <message id="The asynchronous pipeline feeds the FP64 tensor cores.">
        <source></source>
        <translation>用异步流水线为 FP64 Tensor Core 供给数据。</translation>
    </message>
    <message id="The TMA unit loads the tiles, and groups of four warps multiply them in shared memory.">
        <source></source>
        <translation>TMA 单元负责加载 tile，warp 每 4 个一组，直接用 Shared Memory 中的数据做乘法。</translation>
    </message>
    <message id="Some warps only load and others only multiply. Blocks work in pairs and stay on their SMs.">
        <source></source>
        <translation>一部分 warp 只加载，另一部分只计算。block 两两协作，并常驻在 SM 上。</translation>
    </message>
    <message id="Neighbouring threads take neighbouring rows, which lie far apart in memory.">
        <source></source>
        <translation>相邻线程处理相邻的行，访问的地址相距很远。</translation>
    </message>
    <message id="Each thread computes one element of C, and reads its inputs straight from global memory.">
        <source></source>
        <translation>每个线程计算 C 的一个元素，直接从 Global Memory 读取数据。</translation>
    </message>
    <message id="Each block loads tiles of A and B into shared memory, and reuses them there.">
        <source></source>
        <translation>每个 block 把 A 和 B 的 tile 协作加载到 Shared Memory，再反复使用。</translation>
    </message>
    <message id="B's tile is stored transposed, so a warp reads down a column of it.">
        <source></source>
        <translation>B 的 tile 转置存放，warp 因此按列读取。</translation>
    </message>
    <message id="Each load moves four elements, and each thread keeps 8×8 sums.">
        <source></source>
        <translation>一次读取 4 个元素，每个线程计算 8×8 个结果。</translation>
    </message>
    <message id="Each warp covers a squarer piece of C, so it reads less from shared memory.">
        <source></source>
        <translation>每个 warp 负责的区域更接近正方形，读 Shared Memory 的量更少。</translation>
    </message>
    <message id="This is NVIDIA's library. Its fp32 is true FP32, never TF32.">
        <source></source>
        <translation>NVIDIA 官方库。fp32 是真正的 FP32，不使用 TF32。</translation>
    </message>
    <message id="Each thread finds its row and column with / and %.">
        <source></source>
        <translation>每个线程用 / 和 % 算出行号和列号。</translation>
    </message>
    <message id="The grid gives each thread its row and column.">
        <source></source>
        <translation>行号和列号直接由 grid 给出。</translation>
    </message>
    <message id="A fixed number of blocks loops over the image.">
        <source></source>
        <translation>用固定数量的 block 循环处理整幅图像。</translation>
    </message>
    <message id="It computes f(p) × f(q) instead, so the time saved is the cost of dividing.">
        <source></source>
        <translation>改为计算 f(p) × f(q)，省下的时间就是除法的开销。</translation>
    </message>
    <message id="Every thread adds its element straight to the total.">
        <source></source>
        <translation>每个线程把自己的元素直接加到总和上。</translation>
    </message>
    <message id="Each block sums as a tree, and its working threads are spread out.">
        <source></source>
        <translation>每个 block 做树形归约，参与计算的线程是分散的。</translation>
    </message>
    <message id="Each block sums as a tree, and its working threads stay side by side.">
        <source></source>
        <translation>每个 block 做树形归约，参与计算的线程始终相邻。</translation>
    </message>
    <message id="A fixed number of blocks loops over the array, and sums in shared memory.">
        <source></source>
        <translation>用固定数量的 block 循环处理整个数组，在 Shared Memory 中累加。</translation>
    </message>
    <message id="Each thread starts four 16-byte loads before it uses the first.">
        <source></source>
        <translation>每个线程先发出 4 次 16 字节的读取，再使用数据。</translation>
    </message>
    <message id="Each block writes its sum, and a second kernel adds those sums.">
        <source></source>
        <translation>各 block 先写出部分和，再由第二个 kernel 相加。</translation>
    </message>
    <message id="This is NVIDIA's library.">
        <source></source>
        <translation>NVIDIA 官方库。</translation>
    </message>
    <message id="Each warp reads along a row and writes down a column.">
        <source></source>
        <translation>每个 warp 按行读、按列写。</translation>
    </message>
    <message id="Each tile is transposed in shared memory, so reads and writes both run along rows.">
        <source></source>
        <translation>在 Shared Memory 中转置 tile，读和写就都能按行进行。</translation>
    </message>
    <message id="Every access moves 16 bytes, and a swizzle takes the place of padding.">
        <source></source>
        <translation>每次访存都是 16 字节，并用 swizzle 代替 padding。</translation>
    </message>
    <message id="This is not a transpose: it only copies the same bytes.">
        <source></source>
        <translation>这不是转置，只是拷贝同样多的数据。</translation>
    </message>
    <message id="This is NVIDIA's library (its geam function).">
        <source></source>
        <translation>NVIDIA 官方库（geam 函数）。</translation>
    </message>
    <message id="Each thread adds one pair of elements, and a warp's loads are coalesced.">
        <source></source>
        <translation>每个线程做一次加法，warp 的读取是合并访存。</translation>
    </message>
    <message id="Each load moves 16 bytes, so more bytes are on their way at once.">
        <source></source>
        <translation>一次读取 16 字节，同时请求的数据更多，更能隐藏延迟。</translation>
    </message>
    <message id="%1 of the %c roof" numerus="yes">
        <source></source>
        <translation>
            <numerusform>达到 %c 峰值的 %1</numerusform>
        </translation>
    </message>
    <message id="%1 of its derived ceiling (%c)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>达到自身上限（%c，推算值）的 %1</numerusform>
        </translation>
    </message>
    <message id="an altered copy without that cost takes %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>对照实验中去掉这项开销后耗时 %1</numerusform>
        </translation>
    </message>
    <message id="it reaches %1 of its derived ceiling" numerus="yes">
        <source></source>
        <translation>
            <numerusform>达到自身上限（推算值）的 %1</numerusform>
        </translation>
    </message>
    <message id="it reaches %c">
        <source></source>
        <translation>%c</translation>
    </message>
    <message id="%1 wide loads became %2 narrow ones" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 条向量化读取被拆成了 %2 条</numerusform>
        </translation>
    </message>
    <message id="%1 narrow loads became %2 wide ones" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 条读取合并成了 %2 条向量化读取</numerusform>
        </translation>
    </message>
    <message id="entered">
        <source></source>
        <translation>手动输入</translation>
    </message>
    <message id="Give the card a short name.">
        <source></source>
        <translation>请给显卡起一个简短的名字。</translation>
    </message>
    <message id="Peak: %c.">
        <source></source>
        <translation>峰值：%c。</translation>
    </message>
    <message id="Bandwidth: %c.">
        <source></source>
        <translation>带宽：%c。</translation>
    </message>
    <message id="The peaks of this card are not known. Choose “Another card”, and enter them.">
        <source></source>
        <translation>这张显卡的峰值未知。请选择“其他显卡”并手动输入。</translation>
    </message>
    <message id="Time: %c.">
        <source></source>
        <translation>耗时：%c。</translation>
    </message>
    <message id="Bytes: %c.">
        <source></source>
        <translation>字节数：%c。</translation>
    </message>
    <message id="FLOPs: %c.">
        <source></source>
        <translation>FLOPs：%c。</translation>
    </message>
    <message id="Give the measurement a short name.">
        <source></source>
        <translation>请给这次测量起一个简短的名字。</translation>
    </message>
    <message id="Enter a measurement…">
        <source></source>
        <translation>手动输入测量结果…</translation>
    </message>
    <message id="List of lessons">
        <source></source>
        <translation>课程列表</translation>
    </message>
    <message id="Reveal, or play and pause">
        <source></source>
        <translation>揭晓；播放或暂停</translation>
    </message>
    <message id="Stop, or leave the projector">
        <source></source>
        <translation>停止，或退出投影</translation>
    </message>
    <message id="Memory: next view">
        <source></source>
        <translation>访存：下一个视图</translation>
    </message>
    <message id="Memory: step back">
        <source></source>
        <translation>访存：后退一步</translation>
    </message>
    <message id="Memory: step on">
        <source></source>
        <translation>访存：前进一步</translation>
    </message>
    <message id="Page: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>页面：%1</numerusform>
        </translation>
    </message>
    <message id="All controls">
        <source></source>
        <translation>全部选项</translation>
    </message>
    <message id="Menu">
        <source></source>
        <translation>菜单</translation>
    </message>
    <message id="Keys">
        <source></source>
        <translation>快捷键</translation>
    </message>
    <message id="Block picture">
        <source></source>
        <translation>block 访存图</translation>
    </message>
    <message id="Traffic picture">
        <source></source>
        <translation>访存量图</translation>
    </message>
    <message id="Enter a measurement">
        <source></source>
        <translation>手动输入测量结果</translation>
    </message>
    <message id="Another card">
        <source></source>
        <translation>其他显卡</translation>
    </message>
    <message id="Card">
        <source></source>
        <translation>显卡</translation>
    </message>
    <message id="Arithmetic in">
        <source></source>
        <translation>计算精度</translation>
    </message>
    <message id="The card's name">
        <source></source>
        <translation>显卡名称</translation>
    </message>
    <message id="Its peak for that arithmetic (TFLOPS)">
        <source></source>
        <translation>该精度的理论峰值（TFLOPS）</translation>
    </message>
    <message id="Its bandwidth (GB/s)">
        <source></source>
        <translation>显存带宽（GB/s）</translation>
    </message>
    <message id="Bytes read and written">
        <source></source>
        <translation>读写的字节数</translation>
    </message>
    <message id="Plot it">
        <source></source>
        <translation>画到图上</translation>
    </message>
    <message id="Count each byte of input and output once, and a multiply-add as 2 FLOPs. Here k, M, G and T are powers of 1,000.">
        <source></source>
        <translation>输入和输出的每个字节各算一次，一次乘加算 2 FLOPs。这里的 k、M、G、T 按 1,000 进位。</translation>
    </message>
    <message id="such as %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>例如 %1</numerusform>
        </translation>
    </message>
    <message id="The report says what is still missing.">
        <source></source>
        <translation>还缺的内容已在报告中注明。</translation>
    </message>
    <message id="Saved %1. The report says what is still missing." numerus="yes">
        <source></source>
        <translation>
            <numerusform>已保存 %1。还缺的内容已在报告中注明。</numerusform>
        </translation>
    </message>
    <message id="Another size…">
        <source></source>
        <translation>其他规模…</translation>
    </message>
    <message id="All results">
        <source></source>
        <translation>全部结果</translation>
    </message>
    <message id="Overlay…">
        <source></source>
        <translation>叠加显卡…</translation>
    </message>
    <message id="Page">
        <source></source>
        <translation>页面</translation>
    </message>
    <message id="Task %1: %2 of %3 runs missing or hidden" numerus="yes">
        <source></source>
        <translation>
            <numerusform>任务 %1：需要 %3 次运行，其中 %2 次缺失或已隐藏</numerusform>
        </translation>
    </message>
    <message id="Homework report">
        <source></source>
        <translation>课后练习报告</translation>
    </message>
    <message id="The GPU stopped answering. The finished runs are kept.">
        <source></source>
        <translation>GPU 没有响应。已完成的运行都还保留着。</translation>
    </message>
    <message id="Making the runs, and gathering their traces and counters…">
        <source></source>
        <translation>正在运行，并采集访存追踪和硬件计数器…</translation>
    </message>
    <message id="The report needs more runs. They can be taken from the recording.">
        <source></source>
        <translation>报告还缺一些运行结果，可以用预录数据补齐。</translation>
    </message>
    <message id="The report needs more runs. They can be made on your GPU now.">
        <source></source>
        <translation>报告还缺一些运行结果，可以现在用你的 GPU 补齐。</translation>
    </message>
    <message id="Run and write">
        <source></source>
        <translation>补齐并生成</translation>
    </message>
    <message id="Write it as it is">
        <source></source>
        <translation>直接生成</translation>
    </message>
    <message id="Cancel">
        <source></source>
        <translation>取消</translation>
    </message>
    <message id="this needs exactly one run">
        <source></source>
        <translation>这一项要求恰好有一次运行</translation>
    </message>
    <message id="the kernel has no barrier number %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个 kernel 没有第 %1 次同步</numerusform>
        </translation>
    </message>
    <message id="An entered measurement has no trace and no counters.">
        <source></source>
        <translation>手动输入的结果没有访存追踪和硬件计数器。</translation>
    </message>
    <message id="This picture needs a result from a GPU.">
        <source></source>
        <translation>这张图需要一个 GPU 上的结果。</translation>
    </message>
    <message id="GFLOPS (derived)">
        <source></source>
        <translation>GFLOPS（推算）</translation>
    </message>
    <message id="Matrix multiplication on the GPU: homework report">
        <source></source>
        <translation>GPU 矩阵乘法：课后练习报告</translation>
    </message>
    <message id="These runs are missing, hidden or failed: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>以下运行缺失、已隐藏或未成功：%1。</numerusform>
        </translation>
    </message>
    <message id="To add them, export the report from the window and choose “Run and write”. Or run “roofline-engine lesson %1 --trace --counters -o FILE”, and export that file." numerus="yes">
        <source></source>
        <translation>
            <numerusform>补齐方法：在窗口中导出报告时选择“补齐并生成”；或者运行“roofline-engine lesson %1 --trace --counters -o FILE”，再导出该文件。</numerusform>
        </translation>
    </message>
    <message id="These runs have no trace of their memory accesses: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>以下运行没有访存追踪：%1。</numerusform>
        </translation>
    </message>
    <message id="These runs have no hardware counters, which need a permission that many machines do not give: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>以下运行没有硬件计数器数据（读取计数器需要权限，很多机器没有开放）：%1。</numerusform>
        </translation>
    </message>
    <message id="Speed-up">
        <source></source>
        <translation>加速比</translation>
    </message>
    <message id="Task 1: Tile size and padding">
        <source></source>
        <translation>任务 1：tile 大小与 padding</translation>
    </message>
    <message id="How does the tile size change the speed? Did padding make the kernel faster or slower, and why?">
        <source></source>
        <translation>tile 大小如何影响速度？加 padding 后变快还是变慢，原因是什么？</translation>
    </message>
    <message id="Padding adds one column to A's tile: As[%1][%1] becomes As[%1][%1 + 1]. B's tile is not padded." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这里的 padding 只给 A 的 tile 加一列：As[%1][%1] 变为 As[%1][%1 + 1]，B 的 tile 不变。</numerusform>
        </translation>
    </message>
    <message id="Shared loads">
        <source></source>
        <translation>Shared load 指令数</translation>
    </message>
    <message id="Their wavefronts">
        <source></source>
        <translation>所用 wavefront</translation>
    </message>
    <message id="Conflicts">
        <source></source>
        <translation>冲突次数</translation>
    </message>
    <message id="All but the time is derived.">
        <source></source>
        <translation>除耗时外均为推算值。</translation>
    </message>
    <message id="The counts come from a trace, and cover both tiles in the whole grid. A wavefront is one turn of shared memory, and a conflict adds turns.">
        <source></source>
        <translation>各项次数由访存追踪得出，是整个 grid 中两个 tile 的合计。wavefront 是 Shared Memory 的一次传输，Bank Conflict 会增加传输次数。</translation>
    </message>
    <message id="The hardware's conflict counters (%1) read %2 before and %3 after, but they include arbitration: see task 2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>硬件冲突计数器（%1）在 padding 前为 %2，之后为 %3，但其中包含仲裁等待，见任务 2。</numerusform>
        </translation>
    </message>
    <message id="One warp's access, from the trace. %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>一个 warp 的一次访问，来自访存追踪。%1</numerusform>
        </translation>
    </message>
    <message id="Task 2: Memory-bound or compute-bound?">
        <source></source>
        <translation>任务 2：memory-bound 还是 compute-bound？</translation>
    </message>
    <message id="Why does each metric differ between the two kernels? Is each kernel memory-bound or compute-bound, and which numbers show it?">
        <source></source>
        <translation>两个 kernel 的各项指标为什么不同？它们各自是 memory-bound 还是 compute-bound，依据是哪些数据？</translation>
    </message>
    <message id="Task 3: The GPU and its peak">
        <source></source>
        <translation>任务 3：GPU 参数与理论峰值</translation>
    </message>
    <message id="The matmul (%1) reaches %2 / %3 GFLOPS = %4 of the FP32 peak (derived)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>矩阵乘法（%1）达到 FP32 峰值的 %4（推算：%2 / %3 GFLOPS）。</numerusform>
        </translation>
    </message>
    <message id="The device-query program is code/main/device-query.cu.">
        <source></source>
        <translation>设备查询程序见 code/main/device-query.cu。</translation>
    </message>
    <message id="What keeps the matmul from reaching the peak?">
        <source></source>
        <translation>矩阵乘法为什么达不到峰值？</translation>
    </message>
    <message id="Task 4: The Roofline">
        <source></source>
        <translation>任务 4：Roofline 分析</translation>
    </message>
    <message id="How far is each kernel from its roof, and why?">
        <source></source>
        <translation>各个 kernel 离性能上限有多远，为什么？</translation>
    </message>
    <message id="Task 5: Further optimisation">
        <source></source>
        <translation>任务 5：进一步优化</translation>
    </message>
    <message id="Choose one technique, or your own edit. What does it change, and why does the speed change?">
        <source></source>
        <translation>任选一种优化方法，或你自己的修改版：它改了什么，速度为什么随之变化？</translation>
    </message>
    <message id="The speed-up is over the first row.">
        <source></source>
        <translation>加速比以第一行为基准。</translation>
    </message>
    <message id="The float4 kernel also keeps 8×8 sums per thread, up from 4×4, and double buffering builds on it.">
        <source></source>
        <translation>float4 版本同时把每个线程负责的输出从 4×4 增加到 8×8，Double Buffering 版本又在它的基础上修改。</translation>
    </message>
    <message id="Edited kernels: %1, at the end of the table. The others are Roofline Lab's own, and NVIDIA's cuBLAS." numerus="yes">
        <source></source>
        <translation>
            <numerusform>表中最后 %1 行是修改版，其余是 Roofline Lab 自带的 kernel 和 NVIDIA 的 cuBLAS。</numerusform>
        </translation>
    </message>
    <message id="More edits, in tables/results.csv: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另有 %1 个修改版，见 tables/results.csv。</numerusform>
        </translation>
    </message>
    <message id="Each kernel was checked against an fp64 reference before it was timed. A time is the median of up to 15 launches between CUDA events, after a warm-up and with L2 emptied. Verdicts are derived from traces, counts and counters. The records are in results.jsonl. In code/, “make run” builds and runs the kernels with nvcc alone. Line numbers refer to the files in code/kernels/.">
        <source></source>
        <translation>每个 kernel 都先与 fp64 参考结果比对，再计时。耗时用 CUDA event 测量：先预热，每次启动前清空 L2，取最多 15 次的中位数。瓶颈结论由访存追踪、指令计数和硬件计数器推算得出。原始记录见 results.jsonl。在 code/ 中执行“make run”即可编译并运行这些 kernel，只需要 nvcc。行号对应 code/kernels/ 中的文件。</translation>
    </message>
    <message id="Results from other files or GPUs are not compared here. They are in tables/results.csv.">
        <source></source>
        <translation>来自其他文件或其他 GPU 的结果不参与这里的对比，见 tables/results.csv。</translation>
    </message>
    <message id="The times are %1. Shares and verdicts are derived." numerus="yes">
        <source></source>
        <translation>
            <numerusform>耗时为%1数据，占比和结论为推算所得。</numerusform>
        </translation>
    </message>
    <message id="More kernels, in tables/results.csv: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另有 %1 个 kernel，见 tables/results.csv。</numerusform>
        </translation>
    </message>
    <message id="Which part of the program takes the most time, and why?">
        <source></source>
        <translation>程序的哪一部分最耗时，为什么？</translation>
    </message>
    <message id="No hardware counters were read for this kernel.">
        <source></source>
        <translation>这个 kernel 没有硬件计数器数据。</translation>
    </message>
    <message id="What limits this kernel, and which numbers show it?">
        <source></source>
        <translation>这个 kernel 的瓶颈是什么，依据是哪些数据？</translation>
    </message>
    <message id="The program ran unchanged, and its answers were not checked. Times in the program are the GPU's own time stamps. A point is one of its launches, replayed alone between CUDA events, after a warm-up and with L2 emptied. Its FLOPs and bytes were counted as it ran. The records are in results.jsonl.">
        <source></source>
        <translation>程序按原样运行，计算结果未经验证。程序内的耗时来自 GPU 自己的时间戳。图上每个点是单独重放的一次启动：先预热、清空 L2，再用 CUDA event 计时；FLOPs 和访存量在运行时统计得到。原始记录见 results.jsonl。</translation>
    </message>
    <message id="Each bar is the time that one resource alone would need, derived as its label says. The dashed line is the kernel's real time.">
        <source></source>
        <translation>每根条形是只考虑一种资源时所需的时间，均为推算值，依据见括号。虚线是 kernel 的实际耗时。</translation>
    </message>
    <message id="Highest possible occupancy %">
        <source></source>
        <translation>Occupancy 上限 %</translation>
    </message>
    <message id="What the launch and the SM's limits allow.">
        <source></source>
        <translation>启动配置和 SM 资源所允许的上限。</translation>
    </message>
    <message id="Bank conflicts, by the trace">
        <source></source>
        <translation>Bank Conflict（访存追踪）</translation>
    </message>
    <message id="Extra wavefronts, from the real addresses.">
        <source></source>
        <translation>按真实地址算出的多余 wavefront 数。</translation>
    </message>
    <message id="Time (%1)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>耗时（%1）</numerusform>
        </translation>
    </message>
    <message id="Share of its roof">
        <source></source>
        <translation>与上限相比</translation>
    </message>
    <message id="Metric">
        <source></source>
        <translation>指标</translation>
    </message>
    <message id="The hardware's conflict counters include arbitration, which is warps waiting for their turn. They can be above zero for a kernel with no bank conflict. The trace counts only real conflicts.">
        <source></source>
        <translation>硬件冲突计数器包含仲裁等待（多个请求排队使用同一通路），所以没有 Bank Conflict 的 kernel 读数也可能大于零。访存追踪只统计真正的冲突。</translation>
    </message>
    <message id="These rows need no permission. They are not Nsight Compute's counters.">
        <source></source>
        <translation>这几项不需要权限即可得到，并非 Nsight Compute 的计数器读数。</translation>
    </message>
    <message id="Evidence">
        <source></source>
        <translation>依据</translation>
    </message>
    <message id="Device query">
        <source></source>
        <translation>设备查询</translation>
    </message>
    <message id="Roof above it">
        <source></source>
        <translation>对应上限</translation>
    </message>
    <message id="Intensity">
        <source></source>
        <translation>算术强度</translation>
    </message>
    <message id="All but the time is derived. Intensity is in FLOP per byte, and the roof is in GFLOPS. Intensity counts each input and output once, so a kernel to the right of the ridge can still be limited by L1/shared memory.">
        <source></source>
        <translation>除耗时外均为推算值。算术强度的单位是 FLOPs/byte，上限的单位是 GFLOPS。算术强度按理论最小访存量计算，所以位于 Ridge Point 右侧的 kernel，瓶颈仍可能在 L1/Shared。</translation>
    </message>
    <message id="The problems are: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>规模：%1。</numerusform>
        </translation>
    </message>
    <message id="The results come from Roofline Lab's recording of a real %1, not from your own GPU." numerus="yes">
        <source></source>
        <translation>
            <numerusform>以下结果是 Roofline Lab 在真实的 %1 上预录的，并非你自己 GPU 的实测值。</numerusform>
        </translation>
    </message>
    <message id="The results were measured on this GPU: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>以下结果在 %1 上实测得到。</numerusform>
        </translation>
    </message>
    <message id="The card, %1, and its results were entered by hand." numerus="yes">
        <source></source>
        <translation>
            <numerusform>显卡（%1）及其结果都是手动输入的。</numerusform>
        </translation>
    </message>
    <message id="They were read from the file %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>数据读自文件 %1。</numerusform>
        </translation>
    </message>
    <message id="A number marked “derived” was calculated, not measured.">
        <source></source>
        <translation>标有“推算”的数值由计算得出，不是直接测量值。</translation>
    </message>
    <message id="Name: %1   Student number: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>姓名：%1 学号：%1</numerusform>
        </translation>
    </message>
    <message id="It came from another version of this kernel.">
        <source></source>
        <translation>该结果来自这个 kernel 的其他版本。</translation>
    </message>
    <message id="About “%1”: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>关于“%1”：%2</numerusform>
        </translation>
    </message>
    <message id="1 instruction">
        <source></source>
        <translation>1 条指令</translation>
    </message>
    <message id="%1 instructions" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 条指令</numerusform>
        </translation>
    </message>
    <message id="1 wavefront">
        <source></source>
        <translation>1 个 wavefront</translation>
    </message>
    <message id="%1 wavefronts" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 个 wavefront</numerusform>
        </translation>
    </message>
    <message id="Wavefronts: %1 × %2 = %3" numerus="yes">
        <source></source>
        <translation>
            <numerusform>wavefront：%1 × %2 = %3</numerusform>
        </translation>
    </message>
    <message id="On average, %1 per instruction" numerus="yes">
        <source></source>
        <translation>
            <numerusform>平均每条指令 %1</numerusform>
        </translation>
    </message>
    <message id="For the same data: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>同样的数据：%1</numerusform>
        </translation>
    </message>
    <message id="Same data: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>同样数据：%1</numerusform>
        </translation>
    </message>
    <message id="Whole grid: %1 wavefronts here, of the kernel's %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>整个 grid：此处 %1 个 wavefront，kernel 共 %2 个</numerusform>
        </translation>
    </message>
    <message id="Grid: %1 here, of the kernel's %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>grid：此处 %1，kernel 共 %2</numerusform>
        </translation>
    </message>
    <message id="Grid: %1 of %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>grid：%1 / %2</numerusform>
        </translation>
    </message>
    <message id="Memory moves in sectors of 32 bytes, used or not. A wavefront is one pass through the L1/shared pipe, which moves up to 128 bytes.">
        <source></source>
        <translation>访存以 32 字节的 sector 为单位，用不到的字节也要搬运。wavefront 是 L1/Shared 通路的一次传输，最多 128 字节。</translation>
    </message>
    <message id="A sector is the 32 bytes that memory moves at once; a wavefront is one pass through L1.">
        <source></source>
        <translation>sector 是访存的最小单位（32 字节）；wavefront 是 L1 的一次传输。</translation>
    </message>
    <message id="A bank holds every 32nd word. In one pass, a wavefront, each bank gives one word.">
        <source></source>
        <translation>相隔 32 个字的数据在同一个 bank。一次传输（wavefront）中每个 bank 只给出一个字。</translation>
    </message>
    <message id="%1: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1：%2</numerusform>
        </translation>
    </message>
    <message id="The GPU's speed against “%1”: %2 for the kernel alone, and %3 end to end." numerus="yes">
        <source></source>
        <translation>
            <numerusform>相对“%1”的加速比：只看 kernel 是 %2，端到端是 %3。</numerusform>
        </translation>
    </message>
    <message id="GPU, in all">
        <source></source>
        <translation>GPU 总计</translation>
    </message>
    <message id="Copy in (H2D)">
        <source></source>
        <translation>H2D（CPU→GPU）</translation>
    </message>
    <message id="The kernel">
        <source></source>
        <translation>Kernel</translation>
    </message>
    <message id="Copy out (D2H)">
        <source></source>
        <translation>D2H（GPU→CPU）</translation>
    </message>
    <message id="Pinned memory. Percentages are of the GPU's total.">
        <source></source>
        <translation>锁页内存。百分比是占 GPU 总耗时的比例。</translation>
    </message>
    <message id="Pageable memory. Percentages are of the GPU's total.">
        <source></source>
        <translation>可分页内存。百分比是占 GPU 总耗时的比例。</translation>
    </message>
    <message id="Shared memory, and its 32 banks">
        <source></source>
        <translation>Shared Memory（32 个 bank）</translation>
    </message>
    <message id="Shared memory">
        <source></source>
        <translation>Shared Memory</translation>
    </message>
    <message id="Shared">
        <source></source>
        <translation>Shared</translation>
    </message>
    <message id="Global">
        <source></source>
        <translation>Global</translation>
    </message>
    <message id="Whole grid">
        <source></source>
        <translation>整个 grid</translation>
    </message>
    <message id="This block">
        <source></source>
        <translation>本 block</translation>
    </message>
    <message id="Copy %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>拷贝 %1</numerusform>
        </translation>
    </message>
    <message id="Read %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>读取 %1</numerusform>
        </translation>
    </message>
    <message id="Write %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>写入 %1</numerusform>
        </translation>
    </message>
    <message id="Update %1 atomically" numerus="yes">
        <source></source>
        <translation>
            <numerusform>原子更新 %1</numerusform>
        </translation>
    </message>
    <message id="Wait at the barrier">
        <source></source>
        <translation>等待同步</translation>
    </message>
    <message id="The loop goes on">
        <source></source>
        <translation>循环继续</translation>
    </message>
    <message id="The warps really run side by side">
        <source></source>
        <translation>各 warp 实际上同时运行</translation>
    </message>
    <message id="The block is done">
        <source></source>
        <translation>block 结束</translation>
    </message>
    <message id="Unnamed tile">
        <source></source>
        <translation>未命名 tile</translation>
    </message>
    <message id="%1, copied from %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（拷贝自 %2）</numerusform>
        </translation>
    </message>
    <message id="Warp %1 of %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 个 warp，共 %2 个</numerusform>
        </translation>
    </message>
    <message id="Step %1 of %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>第 %1 步，共 %2 步</numerusform>
        </translation>
    </message>
    <message id="The same steps repeat, further along">
        <source></source>
        <translation>向前推进，重复同样的步骤</translation>
    </message>
    <message id="Reads per stored value">
        <source></source>
        <translation>每个值的读取次数</translation>
    </message>
    <message id="Reads per element">
        <source></source>
        <translation>每个元素的读取次数</translation>
    </message>
    <message id="Reads of each">
        <source></source>
        <translation>每元素读取</translation>
    </message>
    <message id="Reads">
        <source></source>
        <translation>读取</translation>
    </message>
    <message id="Writes per element">
        <source></source>
        <translation>每个元素的写入次数</translation>
    </message>
    <message id="Writes of each">
        <source></source>
        <translation>每元素写入</translation>
    </message>
    <message id="Writes">
        <source></source>
        <translation>写入</translation>
    </message>
    <message id="Atomics per element">
        <source></source>
        <translation>每个元素的原子操作次数</translation>
    </message>
    <message id="Only the start of this block is shown and counted.">
        <source></source>
        <translation>只显示并统计了这个 block 的开头部分。</translation>
    </message>
    <message id="Only the block's start.">
        <source></source>
        <translation>仅 block 的开头。</translation>
    </message>
    <message id="The rows of %1 are inferred from the addresses." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的行宽由地址推断。</numerusform>
        </translation>
    </message>
    <message id="Rows are inferred.">
        <source></source>
        <translation>行宽为推断值。</translation>
    </message>
    <message id="There is no room for %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>空间不足，未显示 %1。</numerusform>
        </translation>
    </message>
    <message id="Arrays not shown: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 个数组未显示。</numerusform>
        </translation>
    </message>
    <message id="This is %1, the longest of several launches." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这是多次启动中耗时最长的 %1。</numerusform>
        </translation>
    </message>
    <message id="The longest launch.">
        <source></source>
        <translation>耗时最长的一次启动。</translation>
    </message>
    <message id="Block (%1, %2, %3), one of %4, with %5 threads." numerus="yes">
        <source></source>
        <translation>
            <numerusform>block (%1, %2, %3)，有 %5 个线程；grid 共 %4 个 block。</numerusform>
        </translation>
    </message>
    <message id="Strong colour is now, pale is earlier, and grey is to come. The grid's counts are means, derived from a sample of blocks.">
        <source></source>
        <translation>深色是当前步，浅色是已访问，灰色是将要访问。grid 的次数是平均值，由抽样的 block 推算。</translation>
    </message>
    <message id="Where a step both reads and writes an array, the writes are hatched.">
        <source></source>
        <translation>同一步中既读又写的数组，写入部分用网纹标出。</translation>
    </message>
    <message id="A buffer with no known rows is magnified in lines of 32 elements.">
        <source></source>
        <translation>行宽未知的数组，放大后按每行 32 个元素显示。</translation>
    </message>
    <message id="Under each tile, whose rows are inferred, are its 32 banks for the slowest access: each row is a wavefront, one pass in which a bank gives one word.">
        <source></source>
        <translation>tile 的行宽由地址推断，其下方是最慢的那次访问落在 32 个 bank 上的情况：每行是一个 wavefront，即一次传输，每个 bank 给出一个字。</translation>
    </message>
    <message id="This trace was saved without a block's steps. Run the kernel again to see them. The Warp and Traffic views work without them.">
        <source></source>
        <translation>这份访存追踪保存时不含 block 的逐步记录，重新运行 kernel 即可查看。Warp 和访存量两个视图不受影响。</translation>
    </message>
    <message id="No step of this kernel's block can be drawn: its accesses are too many or too scattered, or reach no buffer. See the Warp view.">
        <source></source>
        <translation>无法画出这个 block 的任何一步：访问太多、太分散，或者不在任何数组内。请查看 Warp 视图。</translation>
    </message>
    <message id="%1 B used" numerus="yes">
        <source></source>
        <translation>
            <numerusform>有效 %1 B</numerusform>
        </translation>
    </message>
    <message id="%1 B wasted" numerus="yes">
        <source></source>
        <translation>
            <numerusform>浪费 %1 B</numerusform>
        </translation>
    </message>
    <message id="Scattered">
        <source></source>
        <translation>非合并访存</translation>
    </message>
    <message id="Broadcast">
        <source></source>
        <translation>广播</translation>
    </message>
    <message id="One address">
        <source></source>
        <translation>单一地址</translation>
    </message>
    <message id="Coalesced">
        <source></source>
        <translation>合并访存</translation>
    </message>
    <message id="Partly coalesced">
        <source></source>
        <translation>部分合并</translation>
    </message>
    <message id="1 sector">
        <source></source>
        <translation>1 个 sector</translation>
    </message>
    <message id="%1 sectors" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 个 sector</numerusform>
        </translation>
    </message>
    <message id="%1: %2, and %3 of %4 bytes are used" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1：%2，%4 字节中有效 %3 字节</numerusform>
        </translation>
    </message>
    <message id="%1 (rows inferred)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（行宽为推断值）</numerusform>
        </translation>
    </message>
    <message id="Each bar is one 32-byte sector">
        <source></source>
        <translation>每一条是一个 32 字节的 sector</translation>
    </message>
    <message id="32-byte sectors">
        <source></source>
        <translation>sector（32 字节）</translation>
    </message>
    <message id="This trace does not have the buffer's shape.">
        <source></source>
        <translation>这份访存追踪不含数组的形状。</translation>
    </message>
    <message id="Arithmetic intensity at the busiest level (FLOP/byte)">
        <source></source>
        <translation>最忙一级存储的算术强度（FLOPs/byte）</translation>
    </message>
    <message id="Arithmetic intensity (FLOP/byte)">
        <source></source>
        <translation>算术强度 AI（FLOPs/byte）</translation>
    </message>
    <message id="Arithmetic intensity of requested bytes (FLOP/byte)">
        <source></source>
        <translation>按线程请求量计的算术强度（FLOPs/byte）</translation>
    </message>
    <message id="The dashed roofs are those of the %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>虚线是 %1 的上限。</numerusform>
        </translation>
    </message>
    <message id="Each kernel stands at the level of memory that it loads most. L1/shared counts 128 bytes per wavefront, which is one turn of that pipe.">
        <source></source>
        <translation>每个 kernel 画在它最忙的那一级存储下。L1/Shared 按每个 wavefront（通路的一次传输）128 字节计。</translation>
    </message>
    <message id="%1 ridge %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 Ridge Point %2</numerusform>
        </translation>
    </message>
    <message id="The ridge is the intensity at which the two roofs meet: the peak rate divided by the bandwidth.">
        <source></source>
        <translation>Ridge Point（拐点）是两条上限相交处的算术强度，等于算力峰值除以带宽。</translation>
    </message>
    <message id="memory-bound">
        <source></source>
        <translation>memory-bound</translation>
    </message>
    <message id="compute-bound">
        <source></source>
        <translation>compute-bound</translation>
    </message>
    <message id="%1 (entered)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（手动输入）</numerusform>
        </translation>
    </message>
    <message id="ceiling: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>上限：%1</numerusform>
        </translation>
    </message>
    <message id="%1-way conflict: %1 words wait for one bank" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1-way Bank Conflict：%1 个字争用一个 bank</numerusform>
        </translation>
    </message>
    <message id="%1-way conflict" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1-way Bank Conflict</numerusform>
        </translation>
    </message>
    <message id="%1-way" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1-way 冲突</numerusform>
        </translation>
    </message>
    <message id="No conflict: no lane waits for a bank">
        <source></source>
        <translation>无冲突：没有 lane 需要等待 bank</translation>
    </message>
    <message id="No conflict">
        <source></source>
        <translation>无冲突</translation>
    </message>
    <message id="Broadcast: %1 lanes share one address" numerus="yes">
        <source></source>
        <translation>
            <numerusform>广播：%1 个 lane 读同一个地址</numerusform>
        </translation>
    </message>
    <message id="Broadcast: %1 lanes share %2 addresses" numerus="yes">
        <source></source>
        <translation>
            <numerusform>广播：%1 个 lane 共读 %2 个地址</numerusform>
        </translation>
    </message>
    <message id="Broadcast, no conflict">
        <source></source>
        <translation>广播，无冲突</translation>
    </message>
    <message id="%1 wavefronts, one per row" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 个 wavefront，一排一个</numerusform>
        </translation>
    </message>
    <message id="%1 wavefronts, for %2 instructions" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%2 条指令，共 %1 个 wavefront</numerusform>
        </translation>
    </message>
    <message id="The tile">
        <source></source>
        <translation>tile</translation>
    </message>
    <message id="%1, drawn in rows of %2 bytes" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，按每行 %2 字节绘制</numerusform>
        </translation>
    </message>
    <message id="%1, %2 B rows" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1，每行 %2 B</numerusform>
        </translation>
    </message>
    <message id="32 lanes, onto 32 banks">
        <source></source>
        <translation>32 个 lane → 32 个 bank</translation>
    </message>
    <message id="Lanes → banks">
        <source></source>
        <translation>lane → bank</translation>
    </message>
    <message id="the least that must move">
        <source></source>
        <translation>至少需要搬运</translation>
    </message>
    <message id="at the least">
        <source></source>
        <translation>下限</translation>
    </message>
    <message id="in wavefronts">
        <source></source>
        <translation>按 wavefront 计</translation>
    </message>
    <message id="FLOPs">
        <source></source>
        <translation>FLOPs</translation>
    </message>
    <message id="warp instructions">
        <source></source>
        <translation>条 warp 指令</translation>
    </message>
    <message id="instructions">
        <source></source>
        <translation>条指令</translation>
    </message>
    <message id="%1 in all" numerus="yes">
        <source></source>
        <translation>
            <numerusform>总耗时 %1</numerusform>
        </translation>
    </message>
    <message id="No arrow is busy enough to explain the time">
        <source></source>
        <translation>没有哪条通路忙到足以解释耗时</translation>
    </message>
    <message id="A sector is 32 bytes. A wavefront is one pass of up to 128 bytes, counted as full.">
        <source></source>
        <translation>一个 sector 是 32 字节。wavefront 是一次传输，最多 128 字节，按装满计。</translation>
    </message>
    <message id="Each arrow holds loads and stores together, and is as thick as its bytes. “Busy” is the time that it alone would need, as a share of the kernel's. DRAM's bytes leave out the output that is still in L2 at the end.">
        <source></source>
        <translation>每个箭头包含读取和写入，粗细与字节数成正比。“占用”是它单独所需的时间占 kernel 耗时的比例。显存的字节数不含结束时仍留在 L2 中的输出。</translation>
    </message>
    <message id="off the chip">
        <source></source>
        <translation>片外</translation>
    </message>
    <message id="for all SMs">
        <source></source>
        <translation>所有 SM 共用</translation>
    </message>
    <message id="in each SM">
        <source></source>
        <translation>每个 SM 内</translation>
    </message>
    <message id="per thread">
        <source></source>
        <translation>线程私有</translation>
    </message>
    <message id="Cores">
        <source></source>
        <translation>计算单元</translation>
    </message>
    <message id="Not known: its estimate came out over 100%">
        <source></source>
        <translation>未知：估算值超过了 100%</translation>
    </message>
    <message id="Not known">
        <source></source>
        <translation>未知</translation>
    </message>
    <message id="%1 busy: the limit" numerus="yes">
        <source></source>
        <translation>
            <numerusform>占用 %1：瓶颈</numerusform>
        </translation>
    </message>
    <message id="%1: the limit" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1：瓶颈</numerusform>
        </translation>
    </message>
    <message id="%1 busy" numerus="yes">
        <source></source>
        <translation>
            <numerusform>占用 %1</numerusform>
        </translation>
    </message>
    <message id="needs %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>需要 %1</numerusform>
        </translation>
    </message>
    <message id="entered, from %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>手动输入，来自 %1</numerusform>
        </translation>
    </message>
    <message id="tile %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>TILE=%1</numerusform>
        </translation>
    </message>
    <message id="padding on">
        <source></source>
        <translation>加 padding</translation>
    </message>
    <message id="padding off">
        <source></source>
        <translation>无 padding</translation>
    </message>
    <message id="padding %1 only" numerus="yes">
        <source></source>
        <translation>
            <numerusform>仅 %1 加 padding</numerusform>
        </translation>
    </message>
    <message id="about as fast as">
        <source></source>
        <translation>接近</translation>
    </message>
    <message id="faster than">
        <source></source>
        <translation>高于</translation>
    </message>
    <message id="slower than">
        <source></source>
        <translation>低于</translation>
    </message>
    <message id="Finding what limits it…">
        <source></source>
        <translation>正在分析瓶颈…</translation>
    </message>
    <message id="It stands under the %1 roof; a time alone cannot tell what keeps it lower." numerus="yes">
        <source></source>
        <translation>
            <numerusform>它位于 %1 上限之下；只凭耗时无法判断差距来自哪里。</numerusform>
        </translation>
    </message>
    <message id="Without a trace of this run, its limit cannot be told.">
        <source></source>
        <translation>这次运行没有访存追踪，无法判断瓶颈。</translation>
    </message>
    <message id="The evidence does not show what limits it.">
        <source></source>
        <translation>现有依据无法判断瓶颈。</translation>
    </message>
    <message id="%1; %c." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1；%c。</numerusform>
        </translation>
    </message>
    <message id="Warp">
        <source></source>
        <translation>Warp</translation>
    </message>
    <message id="Traffic">
        <source></source>
        <translation>访存量</translation>
    </message>
    <message id="The block's step">
        <source></source>
        <translation>block 的步骤</translation>
    </message>
    <message id="Which repeat of the access">
        <source></source>
        <translation>这次访问的第几次执行</translation>
    </message>
    <message id="One step back">
        <source></source>
        <translation>上一步</translation>
    </message>
    <message id="One step forward">
        <source></source>
        <translation>下一步</translation>
    </message>
    <message id="%1 bytes per lane" numerus="yes">
        <source></source>
        <translation>
            <numerusform>每个 lane %1 字节</numerusform>
        </translation>
    </message>
    <message id="The grid's totals are derived from a sample of its blocks (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>grid 的总数由抽样的 %1 个 block 推算。</numerusform>
        </translation>
    </message>
    <message id="Pause">
        <source></source>
        <translation>暂停</translation>
    </message>
    <message id="Play">
        <source></source>
        <translation>播放</translation>
    </message>
    <message id="Classic Roofline">
        <source></source>
        <translation>经典 Roofline</translation>
    </message>
    <message id="By memory level">
        <source></source>
        <translation>按存储层级</translation>
    </message>
    <message id="Draws the results of other sizes, data types and experiments too.">
        <source></source>
        <translation>把其他规模、数据类型和实验的结果也画出来。</translation>
    </message>
    <message id="Within noise of “%1”" numerus="yes">
        <source></source>
        <translation>
            <numerusform>与“%1”的差别在误差范围内</numerusform>
        </translation>
    </message>
    <message id="The kernel alone has %1 the speed of “%2”" numerus="yes">
        <source></source>
        <translation>
            <numerusform>只看 kernel，速度是“%2”的 %1</numerusform>
        </translation>
    </message>
    <message id="%1 the speed of “%2”" numerus="yes">
        <source></source>
        <translation>
            <numerusform>速度是“%2”的 %1</numerusform>
        </translation>
    </message>
    <message id="What do you expect? Page Down or Space shows the answer.">
        <source></source>
        <translation>先猜一猜？按 Page Down 或空格揭晓。</translation>
    </message>
    <message id="Launch floor (an empty kernel)">
        <source></source>
        <translation>启动开销（空 kernel）</translation>
    </message>
    <message id="Shorter kernels (%1) are not drawn." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另有 %1 个耗时较短的 kernel 未画出。</numerusform>
        </translation>
    </message>
    <message id="Kernels with FLOPs (%1) are not drawn. Select one to see the Roofline." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另有 %1 个结果含浮点运算，选中其一即可查看 Roofline。</numerusform>
        </translation>
    </message>
    <message id="Runs on the CPU (%1) are not drawn." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 %1 个结果在 CPU 上运行，未画出。</numerusform>
        </translation>
    </message>
    <message id="Results with no FLOPs (%1) are not drawn. Select one to see it in GB/s." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另有 %1 个结果没有浮点运算，选中其一即可按 GB/s 查看。</numerusform>
        </translation>
    </message>
    <message id="Results with no trace (%1) are not drawn." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有访存追踪，未画出：%1 个。</numerusform>
        </translation>
    </message>
    <message id="Results whose requested bytes are not known (%1) are not drawn." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 %1 个结果的请求访存量未知，未画出。</numerusform>
        </translation>
    </message>
    <message id="Some kernels (%1) have no point." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 %1 个 kernel 无法画在图上。</numerusform>
        </translation>
    </message>
    <message id="Older results (%1) are not drawn." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另有 %1 个较早的结果未画出。</numerusform>
        </translation>
    </message>
    <message id="Runs that were refused or failed (%1) are not drawn. The table says why." numerus="yes">
        <source></source>
        <translation>
            <numerusform>有 %1 个结果不支持或运行失败，未画出，原因见表格。</numerusform>
        </translation>
    </message>
    <message id="Each counts once per warp, however many lanes are active.">
        <source></source>
        <translation>每个 warp 计一次，与活跃线程数无关。</translation>
    </message>
    <message id="It also counts arbitration, so it can be above zero with no conflicts.">
        <source></source>
        <translation>仲裁造成的等待也计算在内，所以没有冲突时也大于 0。</translation>
    </message>
    <message id="Each counts once per warp, however wide it is.">
        <source></source>
        <translation>每个 warp 计一次，与读取宽度无关。</translation>
    </message>
    <message id="Select a result that ran successfully.">
        <source></source>
        <translation>请选择一个运行成功的结果。</translation>
    </message>
    <message id="All steps">
        <source></source>
        <translation>全部优化步骤</translation>
    </message>
    <message id="Shared memory has 32 banks, which take turns holding its 4-byte words. A wavefront is one pass, in which each bank gives one word. The tile's rows are inferred from the addresses, and its cells are shaded from bank 0 to bank 31.">
        <source></source>
        <translation>Shared Memory 有 32 个 bank，4 字节的字依次轮流存放在各个 bank 中。wavefront 是一次传输，其间每个 bank 只能给出一个字。tile 的行宽由地址推断；格子的深浅从 bank 0 渐变到 bank 31。</translation>
    </message>
    <message id="%1×" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 次</numerusform>
        </translation>
    </message>
    <message id="%1, which covers %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1（与 %2 重叠）</numerusform>
        </translation>
    </message>
    <message id="bank conflicts were removed">
        <source></source>
        <translation>消除了 Bank Conflict</translation>
    </message>
    <message id="bank conflicts were added">
        <source></source>
        <translation>引入了 Bank Conflict</translation>
    </message>
    <message id="Max threads per block">
        <source></source>
        <translation>每个 block 最大线程数</translation>
    </message>
    <message id="Max threads per SM">
        <source></source>
        <translation>每个 SM 最大线程数</translation>
    </message>
    <message id="Above the roof: an entered figure may be wrong.">
        <source></source>
        <translation>超过了峰值：输入的数值可能有误。</translation>
    </message>
    <message id="“%1” is not an amount above zero. Write it like 1.25, 1e6 or 2*1024^3, with a unit or without" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不是大于零的数值。请写成 1.25、1e6 或 2*1024^3 这样的形式，可以带单位</numerusform>
        </translation>
    </message>
    <message id="a step with a program has no runs and no entry">
        <source></source>
        <translation>含有“program”的步骤不能再有“runs”或“entered”</translation>
    </message>
    <message id="beside runs, an entry needs its card as the overlay">
        <source></source>
        <translation>“entered”与“runs”同时出现时，“overlay”必须是同一张显卡</translation>
    </message>
    <message id="This also concerns %1 of the other runs." numerus="yes">
        <source></source>
        <translation>
            <numerusform>另有 %1 次运行也是如此。</numerusform>
        </translation>
    </message>
    <message id="The shading knows only DRAM and arithmetic.">
        <source></source>
        <translation>底色只考虑显存和算力，不含缓存。</translation>
    </message>
    <message id="The ceiling is derived: the ringed kernel's rate if %1 never paused." numerus="yes">
        <source></source>
        <translation>
            <numerusform>上限是推算值：假如 %1 一刻不停，圈出的 kernel 能达到的速度。</numerusform>
        </translation>
    </message>
    <message id="The ringed kernel's ceiling is the %1 roof itself." numerus="yes">
        <source></source>
        <translation>
            <numerusform>圈出的 kernel 的上限就是 %1 这条线。</numerusform>
        </translation>
    </message>
    <message id="%1-way conflict in each of %2 groups of lanes" numerus="yes">
        <source></source>
        <translation>
            <numerusform>lane 分 %2 组，每组都有 %1-way Bank Conflict</numerusform>
        </translation>
    </message>
    <message id="%1 %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1：%2</numerusform>
        </translation>
    </message>
    <message id="It stands above the %1 roof. Check the time's unit, the counts and the card." numerus="yes">
        <source></source>
        <translation>
            <numerusform>它高于 %1 峰值。请检查耗时的单位、FLOPs 和字节数，以及显卡参数。</numerusform>
        </translation>
    </message>
    <message id="The recording has no trace of this setting, so its limit cannot be told.">
        <source></source>
        <translation>预录数据里没有这组设置的访存追踪，无法判断瓶颈。</translation>
    </message>
    <message id="For this step's own settings: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>（针对本步原来的设置）%1</numerusform>
        </translation>
    </message>
    <message id="Run another kernel, tile or padding at this size and type to compare.">
        <source></source>
        <translation>保持规模和数据类型不变，换一个 kernel、tile 或 padding 就能对比。</translation>
    </message>
    <message id="Intensity counts each input and output once.">
        <source></source>
        <translation>算术强度按理论最小访存量计算。</translation>
    </message>
    <message id="How busy each unit is">
        <source></source>
        <translation>各单元有多忙</translation>
    </message>
    <message id="Cannot be used">
        <source></source>
        <translation>无法使用</translation>
    </message>
    <message id="Compute mode">
        <source></source>
        <translation>计算模式</translation>
    </message>
    <message id="Its architecture suggests %1, which the measured roof rules out. That roof stands in." numerus="yes">
        <source></source>
        <translation>
            <numerusform>按架构推算是 %1，但与实测不符，改用实测峰值。</numerusform>
        </translation>
    </message>
    <message id="%c at %1 (%2 FMAs per SM and clock)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c，频率 %1（每个 SM 每周期 %2 次 FMA）</numerusform>
        </translation>
    </message>
    <message id="%c at %1 (%2 bytes per SM and clock)" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c，频率 %1（每个 SM 每周期 %2 字节）</numerusform>
        </translation>
    </message>
    <message id="%c, %1 of the peak" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c，达到峰值的 %1</numerusform>
        </translation>
    </message>
    <message id="The addresses of its accesses may explain the time, and only a trace shows those.">
        <source></source>
        <translation>耗时可能与访存地址有关，而地址只有追踪才能看到。</translation>
    </message>
    <message id="Its output of %1 fits in L2, so the time may leave out writing it to DRAM." numerus="yes">
        <source></source>
        <translation>
            <numerusform>L2 装得下它 %1 的输出，所以耗时可能不含写回显存的时间。</numerusform>
        </translation>
    </message>
    <message id="%1 exists already. Choose another name." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 已存在，请换一个文件名。</numerusform>
        </translation>
    </message>
    <message id="The Memory page and the hazard check need them, but verdicts do not.">
        <source></source>
        <translation>“访存”页和数据竞争检查需要追踪，瓶颈分析不需要。</translation>
    </message>
    <message id="Verdicts do not need them.">
        <source></source>
        <translation>瓶颈分析不需要计数器。</translation>
    </message>
    <message id="More results (%1) are in the file. The window shows them all." numerus="yes">
        <source></source>
        <translation>
            <numerusform>文件中还有 %1 个结果，可在窗口中查看全部。</numerusform>
        </translation>
    </message>
    <message id="There is no result of the run “%1” (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有运行“%1”（%2）的结果。</numerusform>
        </translation>
    </message>
    <message id="In the window, this step also shows the kernel's code or its memory accesses.">
        <source></source>
        <translation>在窗口中，这一步还会显示 kernel 的代码或访存过程。</translation>
    </message>
    <message id="“%1” is neither a lesson nor a file. The lessons are: %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”既不是课程名，也不是文件。现有课程：%2。</numerusform>
        </translation>
    </message>
    <message id="Name a results file, a lesson, or both.">
        <source></source>
        <translation>请指定结果文件或课程，也可以两者都指定。</translation>
    </message>
    <message id="The ceiling is derived: the rate of “%1” if %2 never paused." numerus="yes">
        <source></source>
        <translation>
            <numerusform>上限是推算值：假如 %2 一刻不停，“%1”能达到的速度。</numerusform>
        </translation>
    </message>
    <message id="No point here: %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>以下结果在此图中没有点：%1。</numerusform>
        </translation>
    </message>
    <message id="%1 holds no translations." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 中没有译文。</numerusform>
        </translation>
    </message>
    <message id="mma.h was not found.">
        <source></source>
        <translation>没有找到 mma.h。</translation>
    </message>
    <message id="Building a program needs nvcc, and none was found.">
        <source></source>
        <translation>编译程序需要 nvcc，但没有找到。</translation>
    </message>
    <message id="CUDACXX can name an nvcc that is not on the PATH.">
        <source></source>
        <translation>如果 nvcc 不在 PATH 中，可以用 CUDACXX 指定。</translation>
    </message>
    <message id="The NVIDIA driver is for CUDA %1, and this engine was built with CUDA %2. Update the driver, or build with ./run, which picks a toolkit that suits it." numerus="yes">
        <source></source>
        <translation>
            <numerusform>NVIDIA 驱动支持的是 CUDA %1，而这个引擎是用 CUDA %2 编译的。请更新驱动，或用 ./run 编译，它会选择合适的工具链。</numerusform>
        </translation>
    </message>
    <message id="Under WSL2, install it in Windows, and never in Linux.">
        <source></source>
        <translation>使用 WSL2 时，请在 Windows 中安装驱动，不要在 Linux 中安装。</translation>
    </message>
    <message id="An administrator has set this GPU's compute mode to PROHIBITED.">
        <source></source>
        <translation>管理员已把这块 GPU 的计算模式设为 PROHIBITED。</translation>
    </message>
    <message id="%1 has compute capability %2, and the kernels need 7.0 or newer." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 的计算能力是 %2，而这些 kernel 需要 7.0 或更高。</numerusform>
        </translation>
    </message>
    <message id="CUDA %2 cannot compile for %1. Build with ./run, which picks CUDA 12.9 for it." numerus="yes">
        <source></source>
        <translation>
            <numerusform>CUDA %2 无法为 %1 编译。请用 ./run 编译，它会改用 CUDA 12.9。</numerusform>
        </translation>
    </message>
    <message id="%1 is newer than this engine's CUDA Toolkit. Build with a newer one." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 比这个引擎的 CUDA Toolkit 更新，请用更新的版本编译。</numerusform>
        </translation>
    </message>
    <message id="This engine was built for other GPUs than %1. Build it on this machine, or with -DROOFLINE_GPUS=all." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个引擎不是为 %1 编译的。请在这台机器上编译，或加上 -DROOFLINE_GPUS=all。</numerusform>
        </translation>
    </message>
    <message id="Windows has moved part of this size into the host's memory, which is far slower than the GPU's. Choose a smaller size, or close other programs that use the GPU.">
        <source></source>
        <translation>Windows 把一部分数据放到了主机内存，它比显存慢得多。请减小规模，或关闭其他使用 GPU 的程序。</translation>
    </message>
    <message id="This GPU admits one process at a time, and another has it. Wait, or choose another GPU.">
        <source></source>
        <translation>这块 GPU 同一时间只允许一个进程使用，现在已被占用。请稍候，或换一块 GPU。</translation>
    </message>
    <message id="The GPU has too little free memory. Choose a smaller size, or close other programs that use it.">
        <source></source>
        <translation>空闲显存不足。请减小规模，或关闭其他使用 GPU 的程序。</translation>
    </message>
    <message id="This size needs %1 of pinned host memory, which the system refuses." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这个规模需要 %1 的锁页内存，系统拒绝分配。</numerusform>
        </translation>
    </message>
    <message id="Under WSL2, run this in Windows as an administrator, and then “wsl --shutdown”: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>使用 WSL2 时，请在 Windows 中以管理员身份运行下面的命令，再运行“wsl --shutdown”：%1</numerusform>
        </translation>
    </message>
    <message id="On a Jetson, run this, and then log in again: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>在 Jetson 上，请运行下面的命令，然后重新登录：%1</numerusform>
        </translation>
    </message>
    <message id="A debugger may be using this GPU, or a sandbox may forbid tracing.">
        <source></source>
        <translation>可能有调试器正在使用这块 GPU，或者沙箱禁止追踪。</translation>
    </message>
    <message id="Under WSL2, open the NVIDIA Control Panel in Windows. Choose Desktop › Enable Developer Settings, and under Manage GPU Performance Counters, allow all users.">
        <source></source>
        <translation>使用 WSL2 时，请在 Windows 中打开 NVIDIA 控制面板，选择“桌面 › 启用开发者设置”，再在“管理 GPU 性能计数器”中允许所有用户访问。</translation>
    </message>
    <message id="On a Jetson, run the engine with sudo.">
        <source></source>
        <translation>在 Jetson 上，请用 sudo 运行引擎。</translation>
    </message>
    <message id="In a container, root is not enough: its owner must start it with --cap-add=SYS_ADMIN.">
        <source></source>
        <translation>在容器中，只有 root 还不够：启动容器时必须加上 --cap-add=SYS_ADMIN。</translation>
    </message>
    <message id="Ask an administrator to load the nvidia module with NVreg_RestrictProfilingToAdminUsers=0.">
        <source></source>
        <translation>请管理员在加载 nvidia 模块时设置 NVreg_RestrictProfilingToAdminUsers=0。</translation>
    </message>
    <message id="%1 of CUDA %2 was not found." numerus="yes">
        <source></source>
        <translation>
            <numerusform>没有找到 CUDA %2 的 %1。</numerusform>
        </translation>
    </message>
    <message id="Install the CUDA Toolkit, or with no root: conda install -c conda-forge cuda-nvcc cuda-cudart-dev. On a cluster, try: module load cuda.">
        <source></source>
        <translation>请安装 CUDA Toolkit；没有 root 权限时可用 conda install -c conda-forge cuda-nvcc cuda-cudart-dev。在集群上可以试试 module load cuda。</translation>
    </message>
    <message id="It comes with the CUDA Toolkit, or with no root: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>它包含在 CUDA Toolkit 中；没有 root 权限时可运行：%1</numerusform>
        </translation>
    </message>
    <message id="The driver lets only administrators read GPU counters (ERR_NVGPUCTRPERM).">
        <source></source>
        <translation>驱动只允许管理员读取 GPU 计数器（ERR_NVGPUCTRPERM）。</translation>
    </message>
    <message id="The counters could not be read (%1)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>无法读取计数器（%1）。</numerusform>
        </translation>
    </message>
    <message id="Another profiler may be using this GPU, or a virtual machine may hide them.">
        <source></source>
        <translation>可能有其他性能分析工具正在使用这块 GPU，或者虚拟机屏蔽了计数器。</translation>
    </message>
    <message id="Counting instructions needs nvdisasm.">
        <source></source>
        <translation>统计指令需要 nvdisasm。</translation>
    </message>
    <message id="The roofs have been measured.">
        <source></source>
        <translation>性能上限已实测完毕。</translation>
    </message>
    <message id="output fits in L2">
        <source></source>
        <translation>输出可放入 L2</translation>
    </message>
    <message id="Measure the roofs again">
        <source></source>
        <translation>重新实测性能上限</translation>
    </message>
    <message id="cannot be used">
        <source></source>
        <translation>无法使用</translation>
    </message>
    <message id="Host, or the ssh command that you log in with">
        <source></source>
        <translation>主机，或你登录时用的 ssh 命令</translation>
    </message>
    <message id="Set up">
        <source></source>
        <translation>安装</translation>
    </message>
    <message id="Cancel the set-up">
        <source></source>
        <translation>取消安装</translation>
    </message>
    <message id="The set-up on %1 was cancelled." numerus="yes">
        <source></source>
        <translation>
            <numerusform>已取消在 %1 上的安装。</numerusform>
        </translation>
    </message>
    <message id="The set-up on %1 failed. %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>在 %1 上安装失败。%2</numerusform>
        </translation>
    </message>
    <message id="Sending the engine's source to %1…" numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在把引擎的源代码发送到 %1…</numerusform>
        </translation>
    </message>
    <message id="Building the engine on %1: step %2 of %3." numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在 %1 上编译引擎：第 %2 步，共 %3 步。</numerusform>
        </translation>
    </message>
    <message id="Setting up the engine on %1: %2" numerus="yes">
        <source></source>
        <translation>
            <numerusform>正在 %1 上安装引擎：%2</numerusform>
        </translation>
    </message>
    <message id="To have this window set the engine up, connect with the launch command “%1”." numerus="yes">
        <source></source>
        <translation>
            <numerusform>若要让本窗口安装引擎，请用启动命令“%1”连接。</numerusform>
        </translation>
    </message>
    <message id="“Set up” builds this version in your home folder there, with no root. That takes some minutes, and may download 1.5 GB of tools.">
        <source></source>
        <translation>点击“安装”，会在服务器上你的主目录中编译当前版本，无需 root 权限。这需要几分钟，可能要下载 1.5 GB 的工具。</translation>
    </message>
    <message id="The engine was not found on %1 (%2)." numerus="yes">
        <source></source>
        <translation>
            <numerusform>在 %1 上找不到引擎（%2）。</numerusform>
        </translation>
    </message>
    <message id="“%1” is not a host. Write a name from your ssh config or user@host, or paste a command such as: ssh -p 2222 user@host" numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不是主机名。请填写 ssh 配置中的名称或 user@host，或粘贴登录命令，例如：ssh -p 2222 user@host</numerusform>
        </translation>
    </message>
    <message id="The option “%1” cannot be used here. Leave it out, or put it in your ssh config." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这里不能使用选项“%1”。请去掉它，或把它写进 ssh 配置。</numerusform>
        </translation>
    </message>
    <message id="“%1” is not a port. A port is a number from 1 to 65535." numerus="yes">
        <source></source>
        <translation>
            <numerusform>“%1”不是端口。端口是 1 到 65535 之间的数字。</numerusform>
        </translation>
    </message>
    <message id="ssh takes its port after a small -p, and not after -P.">
        <source></source>
        <translation>ssh 的端口要写在小写的 -p 之后，而不是 -P。</translation>
    </message>
    <message id="That peak is the tensor cores' divided by %1, since each product is made of %1 narrower ones." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这里的峰值是 Tensor Core 峰值除以 %1，因为每次乘法由 %1 次低精度乘法组成。</numerusform>
        </translation>
    </message>
    <message id="It is not known how many products an edit does per FLOP, so it is held against the whole tensor roof.">
        <source></source>
        <translation>无法得知修改后的 kernel 每个 FLOP 要做几次乘法，所以用完整的 Tensor Core 峰值来衡量。</translation>
    </message>
    <message id="The tensor cores do %1 products for each useful one. Only the useful FLOPs are counted, so its roof is theirs divided by %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>每次有效乘法需要 Tensor Core 做 %1 次乘法。这里只统计有效的 FLOP，所以它的峰值是 Tensor Core 峰值除以 %1。</numerusform>
        </translation>
    </message>
    <message id="%c ÷ %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c ÷ %1</numerusform>
        </translation>
    </message>
    <message id="%1 has no library to be held against." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%1 没有可供对比的库。</numerusform>
        </translation>
    </message>
    <message id="Name an experiment, or a step of matmul such as %1." numerus="yes">
        <source></source>
        <translation>
            <numerusform>请指定一个实验，或 matmul 的一个步骤，例如 %1。</numerusform>
        </translation>
    </message>
    <message id="Measured error: rms %1, worst %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>实测误差：均方根 %1，最大 %2。</numerusform>
        </translation>
    </message>
    <message id="%c has rms %1, worst %2." numerus="yes">
        <source></source>
        <translation>
            <numerusform>%c：均方根 %1，最大 %2。</numerusform>
        </translation>
    </message>
    <message id="block tile %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>block tile %1</numerusform>
        </translation>
    </message>
    <message id="K not split">
        <source></source>
        <translation>K 不切分</translation>
    </message>
    <message id="K in %1 splits" numerus="yes">
        <source></source>
        <translation>
            <numerusform>K 切成 %1 段</numerusform>
        </translation>
    </message>
    <message id="Chosen by rule: %1" numerus="yes">
        <source></source>
        <translation>
            <numerusform>按规则选择：%1</numerusform>
        </translation>
    </message>
    <message id="Chosen by rule">
        <source></source>
        <translation>按规则选择</translation>
    </message>
    <message id="RMS error">
        <source></source>
        <translation>均方根误差</translation>
    </message>
    <message id="Worst error">
        <source></source>
        <translation>最大误差</translation>
    </message>
    <message id="An error is the distance from the fp64 reference, divided by the reference's root mean square (rms).">
        <source></source>
        <translation>误差是与 fp64 参考结果之差，再除以参考结果的均方根。</translation>
    </message>
    <message id="a cluster has from 1 to 8 blocks">
        <source></source>
        <translation>一个 cluster 包含 1 到 8 个 block</translation>
    </message>
    <message id="This card has too little shared memory for that tile.">
        <source></source>
        <translation>本卡的 Shared Memory 放不下这个 tile。</translation>
    </message>
    <message id="auto">
        <source></source>
        <translation>自动</translation>
    </message>
    <message id="Fitted tile">
        <source></source>
        <translation>按规模选 tile</translation>
    </message>
    <message id="A rule chooses the tile that fills this card best at this size.">
        <source></source>
        <translation>由规则选出在这个规模下最能填满本卡的 tile。</translation>
    </message>
    <message id="Any size">
        <source></source>
        <translation>任意规模</translation>
    </message>
    <message id="Rows that are no multiple of 16 bytes are read in narrow pieces, or are first copied to padded rows.">
        <source></source>
        <translation>行长不是 16 字节的倍数时，要么用较窄的读取，要么先拷贝成补齐的行。</translation>
    </message>
    <message id="Ragged rows">
        <source></source>
        <translation>不对齐的行</translation>
    </message>
    <message id="in place">
        <source></source>
        <translation>原地读取</translation>
    </message>
    <message id="padded">
        <source></source>
        <translation>先补齐</translation>
    </message>
    <message id="Few rows">
        <source></source>
        <translation>行数很少</translation>
    </message>
    <message id="Few columns">
        <source></source>
        <translation>列数很少</translation>
    </message>
    <message id="Split-K">
        <source></source>
        <translation>Split-K</translation>
    </message>
    <message id="The tiles of the last wave are cut along K, so that every SM has work.">
        <source></source>
        <translation>把最后一个 wave 的 tile 沿 K 切开，让每个 SM 都有活干。</translation>
    </message>
    <message id="Splits of K">
        <source></source>
        <translation>K 的切分数</translation>
    </message>
    <message id="fp32 in fp16 pieces">
        <source></source>
        <translation>fp32 拆成 fp16</translation>
    </message>
    <message id="Each fp32 value is split into two fp16 pieces, which the tensor cores multiply.">
        <source></source>
        <translation>把每个 fp32 拆成两个 fp16，交给 Tensor Core 相乘。</translation>
    </message>
    <message id="One launch">
        <source></source>
        <translation>只启动一次</translation>
    </message>
    <message id="Each block writes its sum, and the last block to finish adds those sums.">
        <source></source>
        <translation>每个 block 写出自己的部分和，最后结束的 block 把它们加起来。</translation>
    </message>
    <message id="Each thread starts many narrow loads at once, in a tile that follows the shape of the matrix.">
        <source></source>
        <translation>每个线程同时发出多次窄读取，tile 的形状跟随矩阵的形状。</translation>
    </message>
    <message id="Realigned, 16-byte">
        <source></source>
        <translation>重新对齐，16 字节</translation>
    </message>
    <message id="Every access moves 16 bytes, and rows of any length are shifted in shared memory.">
        <source></source>
        <translation>每次读写 16 字节，任意长度的行在 Shared Memory 里平移对齐。</translation>
    </message>
    <message id="That is the rate at this run's clock of %1 MHz, which is below the roof's." numerus="yes">
        <source></source>
        <translation>
            <numerusform>这里按本次运行的实际频率 %1 MHz 计算，它低于峰值所用的频率。</numerusform>
        </translation>
    </message>
    <message id="ragged rows padded">
        <source></source>
        <translation>不对齐的行先补齐</translation>
    </message>
    <message id="ragged rows read in place">
        <source></source>
        <translation>不对齐的行原地读取</translation>
    </message>
    <message id="by rule">
        <source></source>
        <translation>按规则选择</translation>
    </message>
    <message id="B streams straight to registers. This suits an A of up to four rows, such as in 2x8192x8192.">
        <source></source>
        <translation>把 B 直接读进寄存器。适合 A 不超过 4 行的情形，例如 2x8192x8192。</translation>
    </message>
    <message id="A streams straight to registers. This suits a B of up to four columns, such as in 8192x2x8192.">
        <source></source>
        <translation>把 A 直接读进寄存器。适合 B 不超过 4 列的情形，例如 8192x2x8192。</translation>
    </message>
    <message id="A single step is held against cuBLAS in fp32 only.">
        <source></source>
        <translation>单个步骤只能在 fp32 下与 cuBLAS 对比。</translation>
    </message>
    <message id="Edges">
        <source></source>
        <translation>边界处理</translation>
    </message>
</context>
</TS>
