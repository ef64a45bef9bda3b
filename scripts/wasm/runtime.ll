; Stands in for Numba's runtime, and gives the module its exports.
;
; Memory is a stack. `prepare` starts it anew and leaves its tables or pixels on it; each `answer` works above those, and
; all that it took is free again when it returns. So references need no counting.

@__heap_base = external global i8
@message_floats = global [32768 x double] zeroinitializer
@mind = global [256 x i64] zeroinitializer
@top = global i64 0
@top_of_tables = global i64 0
@exhausted = global i1 false
; 120 MiB, which a phone can spare, in pages of 64 KiB.
@most_pages = global i64 1920

declare i32 @llvm.wasm.memory.size.i32(i32)
declare i32 @llvm.wasm.memory.grow.i32(i32, i32)

; Null if the memory cannot grow that far, which Numba's code turns into an error status.
define ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 %alignment) {
  %top = load i64, ptr @top
  %padded = add i64 %top, 31
  %start = and i64 %padded, -32
  %end = add i64 %start, %size
  %is_addressable = icmp ult i64 %size, 2147483648
  br i1 %is_addressable, label %measure, label %refuse
measure:
  %rounded = add i64 %end, 65535
  %wide_pages = lshr i64 %rounded, 16
  %pages = trunc i64 %wide_pages to i32
  %present = call i32 @llvm.wasm.memory.size.i32(i32 0)
  %lacking = sub i32 %pages, %present
  %has_room = icmp sle i32 %lacking, 0
  br i1 %has_room, label %give, label %check
check:
  %most = load i64, ptr @most_pages
  %is_allowed = icmp ule i64 %wide_pages, %most
  br i1 %is_allowed, label %grow, label %refuse
grow:
  %before = call i32 @llvm.wasm.memory.grow.i32(i32 0, i32 %lacking)
  %failed = icmp eq i32 %before, -1
  br i1 %failed, label %refuse, label %give
give:
  store i64 %end, ptr @top
  %block = inttoptr i64 %start to ptr
  ret ptr %block
refuse:
  store i1 true, ptr @exhausted
  ret ptr null
}

; Python calls this. The most that 32-bit addresses reach is one page more.
define void @lift_memory_limit() {
  store i64 65535, ptr @most_pages
  ret void
}

; Frees the block at that address, and all that lie above it.
define void @free_from(i64 %address) {
  store i64 %address, ptr @top
  ret void
}

; A block has no header, so its handle is its data.
define ptr @NRT_MemInfo_data_fast(ptr %block) {
  ret ptr %block
}

define void @NRT_incref(ptr %block) {
  ret void
}

define void @NRT_decref(ptr %block) {
  ret void
}

; Numba checks an array's size with `llvm.smul.with.overflow`, for which LLVM would call a 128-bit library routine. This
; is stricter: each factor must be below 2³¹, as it is for any array that could fit.
define { i64, i1 } @checked_product(i64 %a, i64 %b) {
  %product = mul i64 %a, %b
  %either = or i64 %a, %b
  %too_large = icmp uge i64 %either, 2147483648
  %half = insertvalue { i64, i1 } zeroinitializer, i64 %product, 0
  %both = insertvalue { i64, i1 } %half, i1 %too_large, 1
  ret { i64, i1 } %both
}

declare float @llvm.sqrt.f32(float)

define float @sqrtf(float %x) {
  %root = call float @llvm.sqrt.f32(float %x)
  ret float %root
}

define ptr @message() {
  ret ptr @message_floats
}

; 0 for success, 1 if the code raised an error, and 2 if memory ran out.
define i32 @run(ptr %function, i64 %top) {
  store i64 %top, ptr @top
  store i1 false, ptr @exhausted
  %result = alloca ptr
  %exception = alloca ptr
  %message = ptrtoint ptr @message_floats to i64
  %mind = ptrtoint ptr @mind to i64
  %status = call i32 %function(ptr %result, ptr %exception, i64 %message, i64 %mind)
  ; Numba's statuses above zero are exceptions. Those below zero here mean that it returned None.
  %raised = icmp sgt i32 %status, 0
  %exhausted = load i1, ptr @exhausted
  %cause = select i1 %exhausted, i32 2, i32 1
  %code = select i1 %raised, i32 %cause, i32 0
  ret i32 %code
}

define i32 @prepare() {
  %base = ptrtoint ptr @__heap_base to i64
  %code = call i32 @run(ptr @compiled_prepare, i64 %base)
  %top = load i64, ptr @top
  store i64 %top, ptr @top_of_tables
  ret i32 %code
}

define i32 @answer() {
  %top = load i64, ptr @top_of_tables
  %code = call i32 @run(ptr @compiled_answer, i64 %top)
  ret i32 %code
}
