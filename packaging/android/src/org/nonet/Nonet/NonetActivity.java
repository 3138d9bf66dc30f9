package org.nonet.Nonet;

import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.Intent;
import android.content.res.Configuration;
import android.net.Uri;
import android.os.Bundle;
import android.provider.MediaStore;
import android.view.HapticFeedbackConstants;
import androidx.core.content.FileProvider;
import java.io.File;
import java.util.ArrayDeque;
import org.qtproject.qt.android.bindings.QtActivity;

/** The other half is app/platform/android/android_platform.cpp, which calls in from Qt's thread. */
public class NonetActivity extends QtActivity {
    // Clear of the codes that Qt gives its own requests.
    private static final int CHOOSE_PICTURE = 901;
    private static final int TAKE_PHOTO = 902;

    private final ArrayDeque<String> incoming = new ArrayDeque<>();
    private boolean notifying = false;

    @Override
    public void onCreate(Bundle savedState) {
        // Recents, and a return after the process was ended, replay the intent that first launched Nonet.
        boolean replayed = savedState != null
                || (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
        if (!replayed)
            receive(contentOf(getIntent()));
        // With a saved state, the camera may be about to hand this over.
        if (savedState == null)
            photoFile().delete();
        setIntent(plainLaunch());
        super.onCreate(savedState);
    }

    @Override
    public void onNewIntent(Intent intent) {
        receive(contentOf(intent));
        super.onNewIntent(plainLaunch());
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        notifyIfWanted();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        if (request != CHOOSE_PICTURE && request != TAKE_PHOTO)
            super.onActivityResult(request, result, answer);
        else if (result == RESULT_OK && request == TAKE_PHOTO)
            receive(Uri.fromFile(photoFile()).toString());
        else if (result == RESULT_OK && answer != null)
            receive(answer.getDataString());
    }

    public synchronized void startNotifying() {
        notifying = true;
    }

    public synchronized void stopNotifying() {
        notifying = false;
    }

    /** The oldest link, file's URL or shared text not yet taken, or null. */
    public synchronized String takeIncoming() {
        return incoming.poll();
    }

    public float fontScale() {
        return getResources().getConfiguration().fontScale;
    }

    public boolean isNight() {
        int night = getResources().getConfiguration().uiMode & Configuration.UI_MODE_NIGHT_MASK;
        return night == Configuration.UI_MODE_NIGHT_YES;
    }

    public void shareText(String text) {
        share(new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text));
    }

    public void shareFile(String path, String mimeType) {
        Uri file = lend(new File(path));
        share(new Intent(Intent.ACTION_SEND)
                .setType(mimeType)
                .putExtra(Intent.EXTRA_STREAM, file)
                .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION));
    }

    public void choosePicture() {
        Intent picker = new Intent(Intent.ACTION_GET_CONTENT)
                .setType("image/*")
                .putExtra(Intent.EXTRA_MIME_TYPES, new String[] {"image/jpeg", "image/png"})
                .addCategory(Intent.CATEGORY_OPENABLE);
        runOnUiThread(() -> startActivityForResult(Intent.createChooser(picker, null), CHOOSE_PICTURE));
    }

    /** The camera's own app takes it. That needs no permission, as long as the manifest names none. */
    public void takePhoto() {
        photoFile().delete();
        Uri photo = lend(photoFile());
        Intent camera = new Intent(MediaStore.ACTION_IMAGE_CAPTURE)
                .putExtra(MediaStore.EXTRA_OUTPUT, photo)
                .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION | Intent.FLAG_GRANT_WRITE_URI_PERMISSION);
        camera.setClipData(ClipData.newRawUri("", photo));
        runOnUiThread(() -> {
            try {
                startActivityForResult(camera, TAKE_PHOTO);
            } catch (ActivityNotFoundException | SecurityException noCamera) {
                choosePicture();
            }
        });
    }

    /** Unlike the vibrator, this needs no permission and obeys the user's settings. */
    public void vibrate() {
        runOnUiThread(() -> getWindow().getDecorView().performHapticFeedback(HapticFeedbackConstants.KEYBOARD_TAP));
    }

    public void leave() {
        runOnUiThread(() -> moveTaskToBack(true));
    }

    private File photoFile() {
        return new File(getCacheDir(), "photo.jpg");
    }

    private Uri lend(File file) {
        return FileProvider.getUriForFile(this, getPackageName() + ".qtprovider", file);
    }

    private void share(Intent content) {
        runOnUiThread(() -> startActivity(Intent.createChooser(content, null)));
    }

    /** What Qt is shown instead of the real intent, whose link it would open a second time. */
    private Intent plainLaunch() {
        return new Intent(Intent.ACTION_MAIN).setClass(this, NonetActivity.class);
    }

    private synchronized void receive(String content) {
        if (content != null) {
            incoming.add(content);
            notifyIfWanted();
        }
    }

    private static String contentOf(Intent intent) {
        Object content = null;
        if (Intent.ACTION_VIEW.equals(intent.getAction())) {
            content = intent.getData();
        } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
            content = intent.getParcelableExtra(Intent.EXTRA_STREAM);
            if (content == null)
                content = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        }
        return content == null ? null : content.toString();
    }

    private synchronized void notifyIfWanted() {
        if (notifying)
            notifyChange();
    }

    private native void notifyChange();
}
