#include "platform/graphics_probe.h"

#include <QtGui/qtguiglobal.h>

#if defined(Q_OS_WIN)
#include <QFile>
#include <rhi/qrhi.h>

#include <memory>
#elif defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID) && QT_CONFIG(opengl)
#include <QOpenGLContext>
#endif

namespace nonet {

#if defined(Q_OS_WIN)

namespace {

QShader quickShader(const QString &name)
{
    QFile file(":/qt-project.org/scenegraph/shaders_ng/" + name + ".qsb");
    return QShader::fromSerialized(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

} // namespace

// A device is not enough: some systems have one, and cannot compile Qt Quick's shaders for it.
bool graphicsCanStart()
{
    QRhiD3D11InitParams parameters;
    const std::unique_ptr<QRhi> rhi(QRhi::create(QRhi::D3D11, &parameters));
    if (!rhi)
        return false;
    const std::unique_ptr<QRhiTexture> texture(
        rhi->newTexture(QRhiTexture::RGBA8, QSize(1, 1), 1, QRhiTexture::RenderTarget));
    const std::unique_ptr<QRhiTextureRenderTarget> target(rhi->newTextureRenderTarget({texture.get()}));
    const std::unique_ptr<QRhiRenderPassDescriptor> pass(target->newCompatibleRenderPassDescriptor());
    const std::unique_ptr<QRhiShaderResourceBindings> bindings(rhi->newShaderResourceBindings());
    const std::unique_ptr<QRhiGraphicsPipeline> pipeline(rhi->newGraphicsPipeline());
    pipeline->setShaderStages({{QRhiShaderStage::Vertex, quickShader("vertexcolor.vert")},
                               {QRhiShaderStage::Fragment, quickShader("vertexcolor.frag")}});
    pipeline->setShaderResourceBindings(bindings.get());
    pipeline->setRenderPassDescriptor(pass.get());
    return texture->create() && bindings->create() && pipeline->create();
}

#elif defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID) && QT_CONFIG(opengl)

// A remote X server may offer no OpenGL, or one too old for shaders.
bool graphicsCanStart()
{
    QOpenGLContext context;
    return context.create() && context.format().majorVersion() >= 2;
}

#else

bool graphicsCanStart()
{
    return true;
}

#endif

} // namespace nonet
