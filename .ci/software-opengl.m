// Lets the game start on a Mac with no graphics card, such as a runner. miniquad's first demand
// of a pixel format is an accelerated renderer, and this leaves it out.
#define GL_SILENCE_DEPRECATION
#import <AppKit/AppKit.h>
#import <objc/runtime.h>

static id (*original)(id, SEL, const NSOpenGLPixelFormatAttribute *);

static id lenient(id self, SEL name, const NSOpenGLPixelFormatAttribute *demands) {
    return original(self, name, demands + (demands[0] == NSOpenGLPFAAccelerated));
}

__attribute__((constructor)) static void install(void) {
    Method method = class_getInstanceMethod(NSOpenGLPixelFormat.class, @selector(initWithAttributes:));
    original = (void *)method_setImplementation(method, (IMP)lenient);
}
